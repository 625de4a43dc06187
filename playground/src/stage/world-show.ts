import { drawWorld } from "./draw-world";
import { Simulation } from "./simulation";
import type { Show } from "./show";
import type { Sketch } from "./sketch";

/** A scenario as the timeline plays it and the stage draws it. */
export class WorldShow extends Simulation implements Show {
  draw(sketch: Sketch): void {
    drawWorld(this, sketch);
  }
}
