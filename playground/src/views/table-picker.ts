// Chooses which of a scenario's tables some sliders change: one, or all of them if the user asks for that.
import { numberOf, tablesOf, type Table } from "../engine";
import { choice, type Control, slider, type SliderRange } from "../shell/dom";
import type { Workbench } from "./view";

const all = "all of them";

export class TablePicker implements Control {
  /** Among the tables, or -1 for all. */
  index = 0;
  readonly node: HTMLElement;
  private readonly list: Control;
  private readonly dependents: Control[] = [];

  /** `root` is the key that holds the tables. */
  constructor(
    private readonly bench: Workbench,
    private readonly root: string,
    label: string,
    { offersAll = true, onPick = (): void => undefined } = {},
  ) {
    const options = (): string[] => [...this.names(), ...(offersAll && this.names().length > 1 ? [all] : [])];
    const pick = (name: string): void => {
      this.index = this.names().indexOf(name);
      for (const control of this.dependents) control.refresh();
      onPick();
    };
    this.list = choice(label, options, () => this.names()[this.index] ?? all, pick);
    this.node = this.list.node;
  }

  refresh(): void {
    const count = this.names().length;
    if (this.index >= count || count < 2) this.index = 0;
    for (const control of [this.list, ...this.dependents]) control.refresh();
  }

  chosen(document = this.bench.document): Table[] {
    return tablesOf(document[this.root]).filter((_, i) => this.index < 0 || i === this.index);
  }

  /** For a key, or a key within a table such as "feel.weave". */
  slider(path: string, label: string, range: SliderRange, unset = 0): HTMLElement {
    const [outer, inner] = path.split(".");
    const get = (): number => {
      const first = this.chosen()[0];
      return numberOf(inner ? tablesOf(first?.[outer])[0]?.[inner] : first?.[outer], unset);
    };
    const set = (table: Table, value: number): void =>
      void (table[outer] = inner ? { ...tablesOf(table[outer])[0], [inner]: value } : value);
    return this.add(slider(label, range, get, (value) => this.edit(label, (table) => set(table, value))));
  }

  /** For a key that holds one of some words, the first of which is its default. */
  choice(key: string, label: string, words: string[]): HTMLElement {
    const get = (): string => String(this.chosen()[0]?.[key] ?? words[0]);
    const set = (word: string): void => this.edit(label, (table) => (table[key] = word));
    return this.add(choice(label, () => words, get, set));
  }

  private names(): string[] {
    return tablesOf(this.bench.document[this.root]).map(({ name }, i) =>
      String(name ?? `${this.root}${i + 1}`),
    );
  }

  private add(control: Control): HTMLElement {
    this.dependents.push(control);
    return control.node;
  }

  private edit(gesture: string, change: (table: Table) => void): void {
    this.bench.edit((document) => this.chosen(document).forEach(change), gesture);
  }
}
