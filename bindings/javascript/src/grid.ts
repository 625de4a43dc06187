// Finding what is near.
import { begin, engine, reserve, Resident } from "./engine.js";
import { namesOfStatus, sizeOfVec3, writeVec3, type Status, type Vec3 } from "./generated/types.js";
import { asFloat, put, putArray, readFixed, readInt, type Loose } from "./heap.js";

/** Points sorted into cells. Keep one and build it again each tick; it needs no freeing. */
export class Grid {
  #cells = new Resident(0);
  #pointCount = 0;

  /** Cells about as wide as the usual search radius work best. "limited" if a point was not a number. */
  build(points: readonly Loose<Vec3>[], cellSize: number, worldSize: Loose<Vec3> = { x: 0, y: 0 }): Status {
    begin();
    const pointsAt = putArray(points, "points", sizeOfVec3, writeVec3);
    const worldAt = put(worldSize, "worldSize", sizeOfVec3, writeVec3);
    const width = asFloat(cellSize, "cellSize");
    const needed = engine.skua_grid_scratch_count(points.length) * 8;
    if (needed > this.#cells.size) {
      const larger = new Resident(needed);
      this.#cells.dispose();
      this.#cells = larger;
    }
    const { at, size } = this.#cells;
    const status =
      namesOfStatus[engine.skua_build_grid(pointsAt, points.length, width, worldAt, at, size / 8)];
    this.#pointCount = status === "invalid" ? 0 : points.length;
    return status;
  }

  /** The indices of the points within a radius, in the same order on every machine. */
  findNear(position: Loose<Vec3>, radius: number): number[] {
    begin();
    const positionAt = put(position, "position", sizeOfVec3, writeVec3);
    const room = this.#pointCount;
    const found = reserve(room * 4);
    const { at, size } = this.#cells;
    const count = engine.skua_find_near(at, size / 8, positionAt, asFloat(radius, "radius"), found, room);
    return readFixed(found, Math.min(count, room), 4, readInt);
  }
}
