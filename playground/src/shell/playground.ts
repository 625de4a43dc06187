// Ties the views, the text, the timeline and the stage together. The text is the only state that matters.
import { InputError, numberOf, parse, rewrite, type Table } from "../engine";
import type { Change } from "../stage/show";
import { Stage } from "../stage/stage";
import { Dogfight } from "../views/dogfight";
import { Duel } from "../views/duel";
import { Salvo } from "../views/salvo";
import { Shipyard } from "../views/shipyard";
import { Space } from "../views/space";
import { Swarm } from "../views/swarm";
import type { View, Workbench } from "../views/view";
import { CodePane } from "./code";
import { button, byId, setText } from "./dom";
import { draftOf, keepDraft, keepEarlierText, watchDrafts } from "./drafts";
import { Editor } from "./editor";
import { copy } from "./files";
import { exhibits, isShipped } from "./gallery";
import { keep } from "./keeping";
import { Keyboard } from "./keyboard";
import { say } from "./message";
import { Timeline } from "./timeline";

/** How long a run goes on after an input, at the least. */
const secondsAfterInput = 10;

export class Playground implements Workbench {
  document: Table = {};
  readonly timeline = new Timeline(
    () => this.view.show,
    () => void (this.view.isHeld?.() && this.record(() => undefined)),
  );
  readonly stage = new Stage();
  readonly editor = new Editor(byId("pane-scenario"), (isUndo) => this.readEditor(isUndo));
  readonly keyboard = new Keyboard({
    keys: (held, pressed) => this.view.keys?.(held, pressed),
    togglePlay: () => this.timeline.play(!this.timeline.playing),
    undo: () => this.editor.undo(),
    redo: () => this.editor.redo(),
  });
  readonly code = new CodePane(byId("pane-code"), (text) => void copy(text, "The code is copied."));
  readonly views: Record<string, View> = {
    duel: new Duel(this),
    dogfight: new Dogfight(this),
    swarm: new Swarm(this),
    shipyard: new Shipyard(this),
    space: new Space(this),
    salvo: new Salvo(this),
  };
  viewName = "duel";
  private textIsGood = true;
  /** Each view's draft, as this tab last read or wrote it. */
  private readonly knownDrafts = new Map<string, string | undefined>();

  constructor() {
    const tabs = Object.entries(this.views).map(([name, view]) => button(view.title, () => this.visit(name)));
    byId("views").append(...tabs);
    this.stage.onPress = (place, pixel) => this.view.press?.(place, pixel);
    this.stage.onClick = (place, pixel) => this.view.click?.(place, pixel);
    this.stage.onFit = () => this.view.show.measure();
    watchDrafts(() => this.followOtherTab());
  }

  get view(): View {
    return this.views[this.viewName];
  }

  get text(): string {
    return this.editor.text;
  }

  switchTo(name: string): void {
    this.keyboard.releaseAll();
    this.viewName = Object.hasOwn(this.views, name) ? name : "duel";
    keep("view", this.viewName);
    say("");
    for (const tab of byId("views").children) tab.ariaPressed = String(tab.textContent === this.view.title);
    byId("controls").replaceChildren(...this.view.panel);
    setText(byId("hint"), this.view.hint);
    this.editor.switchTo(this.viewName, draftOf(this.viewName) ?? this.firstText);
    this.takeNewerDraft();
    this.read("new");
  }

  /** Opens another scenario, even one with an error. The text that it replaces can be had back. */
  load(view: string, text: string, message = ""): void {
    if (view !== this.viewName) this.switchTo(view);
    this.keyboard.releaseAll();
    const replaced = this.text;
    this.write(text);
    this.read("new");
    this.setAside(replaced, message);
  }

  edit(change: (document: Table) => void, gesture?: string): boolean {
    return this.apply(change, "edit", gesture);
  }

  record(change: (document: Table, now: number) => void, keepsPast = true): boolean {
    const now = this.timeline.now();
    const addInput = (document: Table): void => {
      document.duration = Math.max(numberOf(document.duration), Math.ceil(now) + secondsAfterInput);
      change(document, now);
    };
    const recorded = this.apply(addInput, keepsPast ? "input" : "edit", "input");
    this.timeline.now();
    return recorded;
  }

  startOver(change: (document: Table) => void, message: string): boolean {
    const replaced = this.text;
    if (!this.apply(change, "new")) return false;
    this.timeline.replay();
    this.setAside(replaced, message);
    byId("stage").focus({ preventScroll: true });
    return true;
  }

  frame(seconds: number): void {
    const { view, stage } = this;
    const moved = this.timeline.tick(seconds);
    if (moved) this.update();
    const focus = view.focus?.();
    const panned = stage.camera.frame(
      focus ?? view.show.bounds,
      1 - Math.exp(-5 * seconds),
      focus !== undefined,
    );
    if (moved || panned || stage.stale) stage.draw((sketch) => view.show.draw(sketch));
  }

  private get firstText(): string {
    return exhibits.find(({ file }) => file === this.view.firstFile)?.text() ?? "";
  }

  private visit(name: string): void {
    if (name === this.viewName) return;
    const left = isShipped(this.viewName, this.text) ? undefined : this.view.title;
    this.switchTo(name);
    if (left) say(`Each view has its own text. Yours is kept in ${left}.`);
  }

  private undoButton(): HTMLElement {
    return button("Bring it back", () => this.editor.undo());
  }

  /** Keeps a text of the user's that has just been replaced, and says so. */
  private setAside(replaced: string, message: string): void {
    if (replaced === this.text || isShipped(this.viewName, replaced)) return say(message);
    const fate = keepEarlierText(this.viewName, replaced)
      ? "Your earlier text is kept in the Gallery."
      : "The browser has no room to keep your earlier text.";
    say(`${message} ${fate}`.trim(), this.undoButton());
  }

  /** Puts in the editor what another tab has written since this one looked. */
  private takeNewerDraft(): boolean {
    const draft = draftOf(this.viewName);
    const isNewer =
      draft !== undefined && draft !== this.knownDrafts.get(this.viewName) && draft !== this.text;
    this.knownDrafts.set(this.viewName, draft);
    if (!isNewer) return false;
    this.editor.replace(draft, "another tab");
    say("Another tab changed the text, and this one has followed.", this.undoButton());
    return true;
  }

  private followOtherTab(): boolean {
    const isChanged = this.takeNewerDraft();
    if (isChanged) this.read(this.changeByTitle());
    return isChanged;
  }

  /** A change that the engine refuses leaves everything as it was. */
  private apply(change: (document: Table) => void, kind: Change, gesture?: string): boolean {
    if (this.followOtherTab()) return false;
    if (!this.textIsGood) {
      say("Mend the error in the scenario's text first, or undo it.");
      return false;
    }
    try {
      const changed = structuredClone(this.document);
      change(changed);
      const text = rewrite(this.text, changed);
      this.present(text, kind);
      this.write(text, gesture);
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      say(`Not done: ${error.cause}`);
      for (const control of this.view.controls) control.refresh();
      return false;
    }
  }

  private write(text: string, gesture?: string): void {
    this.editor.replace(text, gesture);
    this.saveDraft();
  }

  private saveDraft(): void {
    const stored = draftOf(this.viewName);
    const isFromOtherTab = stored !== undefined && stored !== this.knownDrafts.get(this.viewName);
    if (isFromOtherTab) keepEarlierText(this.viewName, stored);
    if (keepDraft(this.viewName, this.text)) this.knownDrafts.set(this.viewName, this.text);
    else say("The browser will not keep this text over a reload; download it to be safe.");
  }

  private readEditor(isUndo: boolean): void {
    if (isUndo) say("");
    this.saveDraft();
    this.read(isUndo ? this.changeByTitle() : "edit");
  }

  /** Whether the editor now holds another scenario than the one that shows, or an edit of it. */
  private changeByTitle(): Change {
    try {
      return parse(this.text).title === this.document.title ? "edit" : "new";
    } catch {
      return "edit";
    }
  }

  /** Shows the editor's text, or its error. */
  private read(kind: Change): void {
    let problem: InputError | undefined;
    try {
      this.present(this.text, kind);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problem = error;
      // The engine holds one run, which may still be another view's.
      if (kind === "new") this.present(this.firstText, kind);
    }
    this.textIsGood = !problem;
    setText(byId("problem"), problem?.message ?? "");
    byId("theatre").classList.toggle("outdated", !this.textIsGood);
    queueMicrotask(() => this.editor.markError(this.textIsGood ? undefined : problem));
  }

  private present(text: string, kind: Change): void {
    const { view, stage } = this;
    const step = view.show.step;
    view.show.open(text, kind);
    if (kind !== "new") view.show.advance(Math.min(step, view.show.steps));
    this.document = parse(text);
    if (kind === "new") this.begin();
    const title = String(this.document.title ?? "Untitled");
    setText(byId("title"), title);
    setText(byId("description"), String(this.document.description ?? ""));
    if (kind !== "input") for (const control of view.controls) control.refresh();
    this.update();
    this.code.show({ text, title, subjects: view.show.subjects() });
    stage.stale = true;
  }

  private update(): void {
    this.view.update();
    setText(byId("banner"), this.view.banner?.() ?? "");
  }

  private begin(): void {
    const { show } = this.view;
    const seconds = show.steps * show.stepSeconds;
    this.view.begin?.();
    const focus = this.view.focus?.();
    this.stage.setSolid(show.bounds.max.z > show.bounds.min.z);
    this.stage.camera.follows = true;
    this.stage.camera.frame(focus ?? show.bounds, 1);
    this.timeline.setPace(this.view.isFlown?.() || seconds <= 60 ? 1 : seconds > 250 ? 16 : 4);
    this.timeline.replay(
      this.viewName !== "salvo" && !matchMedia("(prefers-reduced-motion: reduce)").matches,
    );
  }
}
