// The scenario's text. Every change goes through here, so every change can be undone.
import { history, isolateHistory, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation, EditorState } from "@codemirror/state";
import { tags } from "@lezer/highlight";
import { basicSetup, EditorView } from "codemirror";
import type { InputError } from "../engine";
import { byId } from "./dom";

const colours = HighlightStyle.define([
  { tag: tags.comment, color: "#7f92ad" },
  { tag: tags.string, color: "#8fe3b0" },
  { tag: tags.number, color: "#ffc46b" },
  { tag: tags.atom, color: "#6cc9ff" },
]);

/** Marks a change that the page made, and the user did not type. */
const byPage = Annotation.define<boolean>();
/** A pause this long ends a gesture, such as the drag of a slider. */
const gestureMilliseconds = 1500;

export class Editor {
  private readonly view: EditorView;
  private readonly shelved = new Map<string, EditorState>();
  private shelf = "";
  private gesture?: string;

  /** `onChange` hears of typing, undoing and redoing. */
  constructor(
    parent: HTMLElement,
    private readonly onChange: (isUndo: boolean) => void,
  ) {
    this.view = new EditorView();
    parent.append(this.view.dom);
    byId("undo").onclick = () => this.undo();
    byId("redo").onclick = () => this.redo();
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Each view of the playground has its own text and history. */
  switchTo(shelf: string, firstText: string): void {
    this.shelved.set(this.shelf, this.view.state);
    this.shelf = shelf;
    const extensions = [
      basicSetup,
      StreamLanguage.define(toml),
      syntaxHighlighting(colours),
      lintGutter(),
      EditorView.theme({}, { dark: true }),
      EditorView.contentAttributes.of({ "aria-label": "Scenario text" }),
      history({
        newGroupDelay: gestureMilliseconds,
        joinToEvent: (change) => change.annotation(byPage) ?? false,
      }),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        if (!docChanged) return;
        this.showHistory();
        if (transactions.some((change) => change.annotation(byPage))) return;
        this.gesture = undefined;
        this.onChange(
          transactions.some((change) => change.isUserEvent("undo") || change.isUserEvent("redo")),
        );
      }),
    ];
    this.view.setState(this.shelved.get(shelf) ?? EditorState.create({ doc: firstText, extensions }));
    this.gesture = undefined;
    this.showHistory();
  }

  undo(): void {
    undo(this.view);
  }

  redo(): void {
    redo(this.view);
  }

  /** Replaces only the part that differs, so that the cursor and scroll stay. One gesture is one step to undo. */
  replace(given: string, gesture?: string): void {
    const old = this.text;
    const text = given.replace(/\r\n?/g, "\n");
    if (old === text) return;
    const shortest = Math.min(old.length, text.length);
    let from = 0;
    let tail = 0;
    while (from < shortest && old[from] === text[from]) from++;
    while (tail < shortest - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    const goesOn = gesture !== undefined && gesture === this.gesture;
    this.gesture = gesture;
    this.view.dispatch({
      changes: { from, to: old.length - tail, insert: text.slice(from, text.length - tail) },
      annotations: [byPage.of(true), ...(goesOn ? [] : [isolateHistory.of(gesture ? "before" : "full")])],
    });
  }

  private showHistory(): void {
    byId<HTMLButtonElement>("undo").disabled = undoDepth(this.view.state) === 0;
    byId<HTMLButtonElement>("redo").disabled = redoDepth(this.view.state) === 0;
  }

  markError(error?: InputError): void {
    const { state } = this.view;
    const { from, to } = state.doc.line(Math.min(error?.line ?? 1, state.doc.lines));
    this.view.dispatch(
      setDiagnostics(state, error ? [{ from, to, severity: "error", message: error.message }] : []),
    );
  }
}
