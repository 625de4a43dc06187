// The interface between the shell and a view.
import type { Box3, Vector3 } from "three";
import type { Table } from "../engine";
import type { Control } from "../shell/dom";
import type { Keyboard } from "../shell/keyboard";
import type { Timeline } from "../shell/timeline";
import type { Show } from "../stage/show";
import type { Grip } from "../stage/pointers";

/** Each way to change the scenario returns false, having said why, if the change is refused. */
export interface Workbench {
  /** The last scenario that was read without error. */
  readonly document: Table;
  readonly text: string;
  readonly timeline: Timeline;
  readonly keyboard: Keyboard;
  /** Changes the whole flight. Edits in quick succession with the same `gesture` are undone together. */
  edit(change: (document: Table) => void, gesture?: string): boolean;
  /** Adds an input at the present time. The run goes on from here if it `keepsPast`: only orders to come change. */
  record(change: (document: Table, now: number) => void, keepsPast?: boolean): boolean;
  /** Begins another flight, and keeps the text of this one in the gallery. */
  startOver(change: (document: Table) => void, message: string): boolean;
}

export interface View {
  readonly title: string;
  readonly hint: string;
  readonly firstFile: string;
  readonly show: Show;
  readonly panel: HTMLElement[];
  /** Refreshed whenever the scenario is edited. */
  readonly controls: Control[];
  /** When another scenario has been opened. */
  begin?(): void;
  /** After the show or the scenario has changed. */
  update(): void;
  /** News to show over the stage. */
  banner?(): string;
  /** What the camera should frame instead of the whole flight. */
  focus?(): Box3 | undefined;
  /** The user flies something by hand, so it plays in real time. */
  isFlown?(): boolean;
  /** The user is holding a control, so the run must not end. */
  isHeld?(): boolean;
  /** Told the keys held whenever they change; `pressed` is one that has just gone down. */
  keys?(held: ReadonlySet<string>, pressed?: string): void;
  press?(place: Vector3, pixel: number): Grip | undefined;
  click?(place: Vector3, pixel: number): void;
}

/** -1, 0 or 1 from two sets of keys. */
export function axisOf(held: ReadonlySet<string>, less: string[], more: string[]): number {
  return Number(more.some((key) => held.has(key))) - Number(less.some((key) => held.has(key)));
}

export const nodesOf = (controls: Control[]): HTMLElement[] => controls.map((control) => control.node);

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
