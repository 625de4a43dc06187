// The pane that gives the scenario as a program.
import { InputError } from "../engine";
import { languages, omissionsOf, programFor, scriptFor } from "../export/export";
import type { Script } from "../export/script";
import { button, choice, element, row, setText } from "./dom";
import { download } from "./files";

export interface CodeSource {
  text: string;
  title: string;
  /** What a program can fly, by name: the index of a body. */
  subjects: Map<string, number>;
}

/** Writing a program takes a run of the scenario, so it waits for a pause in the edits. */
const settlingMilliseconds = 250;

export class CodePane {
  private language = languages[0];
  private source: CodeSource = { text: "", title: "", subjects: new Map() };
  private subject = "";
  private script?: Script;
  private timer = 0;
  private readonly code = element("pre", { tabIndex: 0, ariaLabel: "Code" });
  private readonly note = element("p", { className: "note", id: "code-note" });
  private readonly picker = choice(
    "Flies",
    () => [...this.source.subjects.keys()],
    () => this.subject,
    (subject) => {
      this.subject = subject;
      this.script = undefined;
      this.write();
    },
  );
  private readonly tabs = languages.map((language) =>
    button(language.name, () => {
      this.language = language;
      this.write();
    }),
  );

  constructor(
    private readonly pane: HTMLElement,
    copy: (text: string) => void,
  ) {
    const actions = row(
      button("Copy", () => copy(this.write()), "primary"),
      button("Save the program", () => download(this.language.fileName, this.write())),
    );
    pane.append(row(...this.tabs), this.picker.node, this.note, actions, this.code);
  }

  show(source: CodeSource): void {
    this.source = source;
    this.script = undefined;
    if (!source.subjects.has(this.subject)) this.subject = [...source.subjects.keys()][0] ?? "";
    clearTimeout(this.timer);
    if (!this.pane.hidden) this.timer = window.setTimeout(() => this.write(), settlingMilliseconds);
  }

  /** Brings the pane up to date, and returns its program. */
  write(): string {
    const { text, title, subjects } = this.source;
    const subject = subjects.get(this.subject);
    let program = "";
    let note = "This scenario has no projectile or ship for a program to fly.";
    try {
      if (subject !== undefined) {
        this.script ??= scriptFor(text, subject);
        const omissions = omissionsOf(this.script, this.language);
        program = programFor(this.script, title, this.language);
        note = this.script.summary;
        if (omissions.length > 0) note += ` Left out, so its flight may differ: ${omissions.join(", ")}.`;
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      note = error.message;
    }
    setText(this.code, program);
    setText(this.note, note);
    this.picker.refresh();
    this.picker.node.hidden = subjects.size < 2;
    this.tabs.forEach((tab, i) => (tab.ariaPressed = String(languages[i] === this.language)));
    return program;
  }
}
