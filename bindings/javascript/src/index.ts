export * from "./generated/index.js";
export { aimBatch, homeBatch, HomingMemories, trackBatch, TrackMemories } from "./batch.js";
export type { Column, Strided } from "./column-types.js";
export { Grid } from "./grid.js";
export { PreparedLayout } from "./prepared.js";
export type { Loose, Whole } from "./heap.js";

/** An angle given in degrees, in the radians that every function takes. */
export const degrees = (angle: number): number => angle * (Math.PI / 180);

/** An angle given in radians, in degrees. */
export const inDegrees = (angle: number): number => angle * (180 / Math.PI);
