import type { Box3 } from "three";
import type { Sketch } from "./sketch";

/** Something that the timeline can play. */
export interface Show {
  readonly step: number;
  readonly steps: number;
  readonly stepSeconds: number;
  readonly bounds: Box3;
  /** Throws InputError and keeps what it had when the text is bad. `fresh` is a new scenario, not an edit. */
  open(text: string, fresh: boolean): void;
  advance(to: number): void;
  clock(): string;
  draw(sketch: Sketch): void;
}
