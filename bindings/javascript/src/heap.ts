// Checks JavaScript's values, and moves them in and out of the module's memory. The generated code calls these.
import { bytes, reserve, view } from "./engine.js";

/** @internal */
export { begin, engine, reserve } from "./engine.js";
export { PreparedLayout, putPrepared } from "./prepared.js";

/** A type with every field there, as in a result. */
export type Whole<T> = T extends readonly (infer Item)[]
  ? Whole<Item>[]
  : T extends object
    ? { [Key in keyof T]-?: Whole<T[Key]> }
    : T;

/** A result as an argument: fields may be left out, though not a vector's. */
export type Loose<T> = T extends { w: number }
  ? T
  : T extends { x: number }
    ? Omit<T, "z"> & { z?: number }
    : T extends readonly (infer Item)[]
      ? readonly Loose<Item>[]
      : T extends object
        ? { [Key in keyof T]?: Loose<T[Key]> }
        : T;

type Write = (at: number, value: unknown, name: string) => void;
type Read<T> = (at: number) => T;

/** State that the game keeps between ticks. A new one is fresh, and none needs freeing. */
export class Memory {
  static readonly size: number = 0;
  /** All of the state: save or send these, and `set` them back to roll back. */
  readonly bytes: Uint8Array = new Uint8Array((this.constructor as typeof Memory).size);

  reset(): void {
    this.bytes.fill(0);
  }

  clone(): this {
    const copy = new (this.constructor as new () => this)();
    copy.bytes.set(this.bytes);
    return copy;
  }
}

export function mismatch(value: unknown, name: string, wanted: string): TypeError {
  return new TypeError(`${name} must be ${wanted}, not ${value === null ? "null" : typeof value}`);
}

export function asFloat(value: unknown, name: string): number {
  if (typeof value !== "number") throw mismatch(value, name, "a number");
  return value;
}

export function asInt(value: unknown, name: string, least = -(2 ** 31), most = 2 ** 31 - 1): number {
  const number = asFloat(value, name);
  if (Number.isInteger(number) && number >= least && number <= most) return number;
  throw new RangeError(`${name} must be a whole number from ${least} to ${most}, not ${number}`);
}

export function indexOf(value: unknown, name: string, names: readonly string[]): number {
  if (typeof value !== "string") throw mismatch(value, name, "a string");
  const index = names.indexOf(value);
  if (index < 0) throw new RangeError(`${name} must be one of ${names.join(", ")}, not "${value}"`);
  return index;
}

/** With `keys`, a misspelt field is an error. Without, a game's own object may carry anything else. */
export function fieldsOf(value: unknown, name: string, keys?: Set<string>): Record<string, unknown> {
  if (typeof value !== "object" || value === null || Array.isArray(value))
    throw mismatch(value, name, "an object");
  if (keys) {
    for (const key in value) {
      if (!keys.has(key))
        throw new TypeError(`${name} has no field "${key}"; it has ${[...keys].join(", ")}`);
    }
  }
  return value as Record<string, unknown>;
}

function itemsOf(value: unknown, name: string): unknown[] {
  if (!Array.isArray(value)) throw mismatch(value, name, "an array");
  return value;
}

export const readFloat = (at: number) => view.getFloat64(at, true);
export const readInt = (at: number) => view.getInt32(at, true);
export const readUnsigned = (at: number) => view.getUint32(at, true);
export const readSeed = (at: number) => view.getBigUint64(at, true);
export const readFlag = (at: number) => bytes[at] !== 0;

export const writeFloat: Write = (at, value, name) => view.setFloat64(at, asFloat(value, name), true);
export const writeInt: Write = (at, value, name) => view.setInt32(at, asInt(value, name), true);
export const writeUnsigned: Write = (at, value, name) =>
  view.setUint32(at, asInt(value, name, 0, 2 ** 32 - 1), true);

export function writeAxis(at: number, value: unknown, name: string, axis: string): void {
  if (typeof value !== "number") throw mismatch(value, `${name}.${axis}`, "a number");
  view.setFloat64(at, value, true);
}

export const writeSeed: Write = (at, value, name) => {
  const most = Number.MAX_SAFE_INTEGER;
  view.setBigUint64(at, typeof value === "bigint" ? value : BigInt(asInt(value, name, -most, most)), true);
};

export const writeFlag: Write = (at, value, name) => {
  if (typeof value !== "boolean") throw mismatch(value, name, "true or false");
  bytes[at] = value ? 1 : 0;
};

export function readFixed<T>(at: number, length: number, size: number, read: Read<T>): T[] {
  return Array.from({ length }, (_, i) => read(at + i * size));
}

export function writeFixed(
  at: number,
  value: unknown,
  name: string,
  size: number,
  write: Write,
  defaults: unknown[],
): void {
  const items = itemsOf(value, name);
  if (items.length > defaults.length) throw new RangeError(`${name} holds at most ${defaults.length} items`);
  defaults.forEach((fallback, i) => write(at + i * size, items[i] ?? fallback, name));
}

export function writeView(
  at: number,
  countAt: number,
  value: unknown,
  name: string,
  size: number,
  write: Write,
): void {
  writeUnsigned(at, putArray(value, name, size, write), name);
  writeInt(countAt, itemsOf(value, name).length, name);
}

export function put(value: unknown, name: string, size: number, write: Write): number {
  const at = reserve(size);
  write(at, value, name);
  return at;
}

/** `blank` stands in for the holes of an array that is there to be filled. */
export function putArray(value: unknown, name: string, size: number, write: Write, blank?: unknown): number {
  const items = itemsOf(value, name);
  const at = reserve(items.length * size);
  for (let i = 0; i < items.length; ++i) write(at + i * size, items[i] ?? blank, name);
  return at;
}

export function takeArray<T>(at: number, items: T[], size: number, read: Read<T>): void {
  for (let i = 0; i < items.length; ++i) items[i] = read(at + i * size);
}

export function putMemory(value: unknown, name: string, kind: typeof Memory): number {
  if (!(value instanceof kind)) throw new TypeError(`${name} must be made by new ${kind.name}()`);
  const at = reserve(kind.size);
  bytes.set(value.bytes, at);
  return at;
}

export function takeMemory(at: number, memory: Memory): void {
  memory.bytes.set(bytes.subarray(at, at + memory.bytes.length));
}
