// Aiming, homing and tracking for many objects at once.
import { ColumnWriter } from "./columns.js";
import { begin, bytes, engine, reserve, Resident } from "./engine.js";
import * as all from "./generated/types.js";
import { asFloat, asInt, put } from "./heap.js";

/** A memory for each object of a batch. They stay in WebAssembly's memory, and need no freeing. */
export abstract class Memories {
  /** How many objects a batch works on, from the first; up to the capacity. */
  count: number;
  /** @internal */
  readonly store: Resident;

  protected constructor(
    readonly capacity: number,
    /** @internal */ readonly size: number,
  ) {
    this.count = asInt(capacity, "capacity", 0);
    this.store = new Resident(capacity * size);
  }

  /** Makes one fresh, for a new projectile or a new target. */
  reset(index: number): void {
    const at = this.#address(index);
    bytes.fill(0, at, at + this.size);
  }

  /** Copies one over another, as when the last projectile takes the place of one that has hit. */
  move(from: number, to: number): void {
    const at = this.#address(from);
    bytes.copyWithin(this.#address(to), at, at + this.size);
  }

  /** A copy of every memory, for `restore`. */
  save(): Uint8Array {
    return bytes.slice(this.store.at, this.store.at + this.store.size);
  }

  restore(saved: Uint8Array): void {
    if (saved.length !== this.store.size) throw new RangeError("These were saved from another capacity");
    bytes.set(saved, this.store.at);
  }

  /** Frees them now, without waiting for the garbage collector. */
  dispose(): void {
    this.store.dispose();
  }

  #address(index: number): number {
    return this.store.at + asInt(index, "index", 0, this.capacity - 1) * this.size;
  }
}

export class HomingMemories extends Memories {
  constructor(capacity: number) {
    super(capacity, all.HomingMemory.size);
  }
}

export class TrackMemories extends Memories {
  constructor(capacity: number) {
    super(capacity, all.TrackMemory.size);
  }
}

/** The size and the writer of one of a batch's structs. */
type Struct = [number, (at: number, value: unknown, name: string, columns: ColumnWriter) => void];

interface BatchKind {
  memories: typeof HomingMemories | typeof TrackMemories;
  inputs: Struct;
  outputs: Struct;
  settings: [number, (at: number, value: unknown, name: string) => void];
  call: "skua_home_batch" | "skua_track_batch";
}

/** The addresses of a batch's inputs and outputs. */
function putColumns(
  columns: ColumnWriter,
  kind: Pick<BatchKind, "inputs" | "outputs">,
  inputs: unknown,
  outputs: unknown,
): [number, number] {
  const inputsAt = reserve(kind.inputs[0]);
  const outputsAt = reserve(kind.outputs[0]);
  kind.inputs[1](inputsAt, inputs, "inputs", columns);
  columns.writesOutputs = true;
  kind.outputs[1](outputsAt, outputs, "outputs", columns);
  return [inputsAt, outputsAt];
}

function runBatch(
  kind: BatchKind,
  inputs: unknown,
  outputs: unknown,
  memories: Memories,
  dt: number,
  settings: unknown,
): all.Status {
  if (!(memories instanceof kind.memories))
    throw new TypeError(`memories must be made by new ${kind.memories.name}()`);
  const count = asInt(memories.count, "memories.count", 0, memories.store.size / memories.size);
  begin();
  const columns = new ColumnWriter(count);
  const [inputsAt, outputsAt] = putColumns(columns, kind, inputs, outputs);
  const settingsAt = put(settings, "settings", ...kind.settings);
  const status = engine[kind.call](
    inputsAt,
    outputsAt,
    memories.store.at,
    count,
    asFloat(dt, "dt"),
    settingsAt,
  );
  columns.finish();
  return all.namesOfStatus[status];
}

const homing: BatchKind = {
  memories: HomingMemories,
  inputs: [all.sizeOfHomingInputs, all.writeHomingInputs],
  outputs: [all.sizeOfHomingOutputs, all.writeHomingOutputs],
  settings: [all.sizeOfHomingSettings, all.writeHomingSettings],
  call: "skua_home_batch",
};

const tracking: BatchKind = {
  memories: TrackMemories,
  inputs: [all.sizeOfTrackInputs, all.writeTrackInputs],
  outputs: [all.sizeOfTrackOutputs, all.writeTrackOutputs],
  settings: [all.sizeOfTrackSettings, all.writeTrackSettings],
  call: "skua_track_batch",
};

const aiming: Pick<BatchKind, "inputs" | "outputs"> = {
  inputs: [all.sizeOfAimInputs, all.writeAimInputs],
  outputs: [all.sizeOfAimOutputs, all.writeAimOutputs],
};

/** `aim`, for `rowCount` guns, with the same bits. Returns "invalid" if any of them was. */
export function aimBatch(
  inputs: all.AimInputs,
  outputs: all.AimOutputs,
  rowCount: number,
  shot: all.Shot,
  settings: all.AimSettings = {},
): all.Status {
  const count = asInt(rowCount, "rowCount", 0);
  begin();
  const columns = new ColumnWriter(count);
  const [inputsAt, outputsAt] = putColumns(columns, aiming, inputs, outputs);
  const shotAt = put(shot, "shot", all.sizeOfShot, all.writeShot);
  const settingsAt = put(settings, "settings", all.sizeOfAimSettings, all.writeAimSettings);
  const status = engine.skua_aim_batch(inputsAt, outputsAt, count, shotAt, settingsAt);
  columns.finish();
  return all.namesOfStatus[status];
}

/** `home`, for `memories.count` projectiles, with the same bits. Returns "invalid" if any of them was. */
export function homeBatch(
  inputs: all.HomingInputs,
  outputs: all.HomingOutputs,
  memories: HomingMemories,
  dt: number,
  settings: all.HomingSettings = {},
): all.Status {
  return runBatch(homing, inputs, outputs, memories, dt, settings);
}

/** `track`, for `memories.count` targets, with the same bits. Returns "invalid" if any of them was. */
export function trackBatch(
  inputs: all.TrackInputs,
  outputs: all.TrackOutputs,
  memories: TrackMemories,
  dt: number,
  settings: all.TrackSettings = {},
): all.Status {
  return runBatch(tracking, inputs, outputs, memories, dt, settings);
}
