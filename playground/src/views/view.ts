// The interface between the shell and a view.
import type { Box3, Vector3 } from "three";
import { numberOf, tablesOf, type Table } from "../engine";
import type { Settings } from "../shell/code";
import { type Control, slider, type SliderRange } from "../shell/dom";
import type { Timeline } from "../shell/timeline";
import type { Show } from "../stage/show";
import type { Grip } from "../stage/stage";

export interface Workbench {
  /** The last scenario that was read without error. */
  readonly document: Table;
  readonly timeline: Timeline;
  edit(change: (document: Table) => void): void;
  say(message: string): void;
}

export interface View {
  readonly title: string;
  readonly hint: string;
  readonly firstFile: string;
  readonly show: Show;
  readonly panel: HTMLElement[];
  /** Refreshed whenever the scenario changes. */
  readonly controls: Control[];
  settings(): Settings[];
  /** After the show or the scenario has changed. */
  update(): void;
  /** What the camera should frame instead of the whole flight. */
  focus?(): Box3 | undefined;
  /** Told the keys held whenever they change; `pressed` is one that has just gone down. */
  keys?(held: ReadonlySet<string>, pressed?: string): void;
  press?(place: Vector3, pixel: number): Grip | undefined;
  click?(place: Vector3, pixel: number): void;
}

/** -1, 0 or 1 from two sets of keys. */
export function axisOf(held: ReadonlySet<string>, less: string[], more: string[]): number {
  return Number(more.some((key) => held.has(key))) - Number(less.some((key) => held.has(key)));
}

/** A slider for a key, or a key within a table such as "feel.weave", of every table under a root key. */
export function keySlider(
  bench: Workbench,
  root: string,
  path: string,
  label: string,
  range: SliderRange,
  unset = 0,
): Control {
  const [outer, inner] = path.split(".");
  const get = (): number => {
    const first = tablesOf(bench.document[root])[0];
    return numberOf(inner ? tablesOf(first?.[outer])[0]?.[inner] : first?.[outer], unset);
  };
  return slider(label, range, get, (value) =>
    bench.edit((document) => {
      for (const table of tablesOf(document[root]))
        table[outer] = inner ? { ...tablesOf(table[outer])[0], [inner]: value } : value;
    }),
  );
}

export const nodesOf = (controls: Control[]): HTMLElement[] => controls.map((control) => control.node);
