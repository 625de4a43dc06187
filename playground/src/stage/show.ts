import type { Box3 } from "three";
import type { Sketch } from "./sketch";

/** Another scenario; an edit of the one that shows; or an input, which changes only what is still to come. */
export type Change = "new" | "edit" | "input";

/** Something that the timeline can play. */
export interface Show {
  readonly step: number;
  readonly steps: number;
  readonly stepSeconds: number;
  readonly bounds: Box3;
  /** Throws InputError and keeps what it had when the text is bad. */
  open(text: string, change: Change): void;
  /** Goes towards a step, for as long as a frame can wait. */
  advance(to: number): void;
  /** Finds the bounds afresh. */
  measure(): void;
  clock(): string;
  /** What an exported program can fly, by name: the index of a body. */
  subjects(): Map<string, number>;
  draw(sketch: Sketch): void;
}
