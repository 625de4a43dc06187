// Copies a game's typed arrays into the module's memory for a batch, and the results back.
import type { ColumnSink, Numbers } from "./column-types.js";
import { bytes, reserve, view } from "./engine.js";
import { columnOffsets } from "./generated/batch_types.js";
import { asInt, mismatch, put, writeFloat } from "./heap.js";
import { sizeOfVec3, writeVec3 } from "./generated/types.js";

const isNumbers = (value: unknown) => value instanceof Float32Array || value instanceof Float64Array;

export class ColumnWriter implements ColumnSink {
  /** Whether the columns from here on are outputs. */
  writesOutputs = false;
  readonly #copies = new Map<Numbers, number>();
  readonly #returns: (() => void)[] = [];

  constructor(private readonly count: number) {}

  write(at: number, value: unknown, name: string, isVector: boolean, isNeeded: boolean): void {
    if (value === undefined || value === null) {
      if (isNeeded) throw new TypeError(`${name} is needed`);
      return describe(at, 0, 0, 8, 0);
    }
    const given: Record<string, unknown> = isNumbers(value) ? { data: value } : Object(value);
    if (isNumbers(given.data)) return this.#writeArray(at, given.data, given, name, isVector);
    if (this.writesOutputs || ArrayBuffer.isView(value) || "data" in given) {
      throw mismatch(value, name, "a Float32Array or a Float64Array");
    }
    const shared = isVector ? put(value, name, sizeOfVec3, writeVec3) : put(value, name, 8, writeFloat);
    describe(at, shared, 0, 8, 0);
  }

  /** Copies the outputs back into the game's arrays. */
  finish(): void {
    for (const copyBack of this.#returns) copyBack();
  }

  #writeArray(
    at: number,
    data: Numbers,
    given: Record<string, unknown>,
    name: string,
    isVector: boolean,
  ): void {
    const width = isVector ? asInt(given.axes ?? 3, name, 2, 3) : 1;
    const offset = asInt(given.offset ?? 0, name, 0);
    const stride = asInt(given.stride ?? width, name, 0);
    const end = this.count > 0 ? offset + (this.count - 1) * stride + width : 0;
    if (end > data.length) throw new RangeError(`${name} has ${data.length} numbers and needs ${end}`);
    const size = data.BYTES_PER_ELEMENT;
    const copy = this.#copyOf(data);
    describe(at, copy + offset * size, stride * size, size, width === 2 ? 2 : 0);
    if (!this.writesOutputs) return;
    this.#returns.push(() => {
      const results = new (size === 4 ? Float32Array : Float64Array)(bytes.buffer as ArrayBuffer, copy, end);
      if (stride === width && end > 0) return data.set(results.subarray(offset), offset);
      for (let row = 0, first = offset; row < this.count; ++row, first += stride) {
        for (let i = first; i < first + width; ++i) data[i] = results[i];
      }
    });
  }

  #copyOf(data: Numbers): number {
    let at = this.#copies.get(data);
    if (at === undefined) {
      at = reserve(data.byteLength);
      bytes.set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength), at);
      this.#copies.set(data, at);
    }
    return at;
  }
}

function describe(at: number, data: number, stride: number, numberSize: number, axisCount: number): void {
  view.setUint32(at + columnOffsets.data, data, true);
  view.setBigInt64(at + columnOffsets.stride, BigInt(stride), true);
  view.setBigInt64(at + columnOffsets.axis_stride, 0n, true);
  view.setInt32(at + columnOffsets.type, numberSize === 4 ? 1 : 0, true);
  view.setInt32(at + columnOffsets.axis_count, axisCount, true);
}
