// Writing a script (see translate.ts): its optional lines, and values as literals.
import type { Table } from "../engine";
import { api, isArray, isVector, itemOf, type Slot, type Type } from "./api";
import type { Struct } from "./description";

export interface Script {
  text: string;
  /** What the program does, in a sentence. */
  summary: string;
  /** What the scenario has and the program lacks, so that its flight may differ. */
  omissions: string[];
}

const nothing = "\0";
/** Part of a script, or nothing. A line that has only nothing on it is dropped. */
export const when = (condition: unknown, text: string): string => (condition ? text : nothing);
export const withoutGaps = (text: string): string =>
  text.replace(/^[ \0]*\0[ \0]*\n/gm, "").replaceAll(nothing, "");

/** Text from a user's file, made safe to put in a comment or between quotes. */
export const oneLine = (text: string): string => text.replace(/[\p{C}\p{Zl}\p{Zp}\\"]/gu, " ").trim();

export function real(value: number): string {
  const text = String(value);
  return /[.e]/.test(text) ? text : `${text}.0`;
}

export function angle(radians: number): string {
  const degrees = Number((radians / (Math.PI / 180)).toPrecision(12));
  return radians !== 0 && degrees * (Math.PI / 180) === radians ? `degrees(${degrees})` : real(radians);
}

/** A value's numbers and words in order, which is how the headers' defaults are given. */
const flattened = (value: unknown): string =>
  typeof value === "object" && value !== null
    ? Object.values(value).map(flattened).filter(Boolean).join()
    : String(value ?? "");

/** `always` names fields to write even at their defaults, since the program reads them. */
export function literal(type: Type, value: unknown, always: string[] = []): string {
  if (type === "CurveKey[]") value = withLineSlopes(value as CurveKey[]);
  if (isArray(type)) return `[${(value as unknown[]).map((item) => literal(itemOf(type), item)).join(", ")}]`;
  if (isVector(type))
    return `${type}(${Object.values(value as object)
      .map(real)
      .join(", ")})`;
  if (type in api.structs) {
    const fields = api.structs[type].fields.flatMap((slot) => {
      const field = (value as Struct)[slot.name];
      const isDefault =
        flattened(field) === flattened(slot.default) || (slot.type === "Curve" && hasNoKeys(field));
      if (field === undefined || (isDefault && !always.includes(slot.name))) return [];
      return `${slot.name}: ${slot.angle && slot.type === "double" ? angle(field as number) : literal(slot.type, field)}`;
    });
    return `${type}({ ${fields.join(", ")} })`;
  }
  if (type === "uint64_t") return `${String(value)}n`;
  return type === "double" ? real(value as number) : JSON.stringify(value);
}

type CurveKey = { at: number; value: number; shape: string; in_slope: number; out_slope: number };

/** The library ignores a straight segment's slopes, but Godot's Curve has nothing else to make it straight. */
function withLineSlopes(keys: CurveKey[]): CurveKey[] {
  const slope = (from?: CurveKey, to?: CurveKey): number | undefined =>
    from?.shape === "linear" && to && to.at > from.at
      ? (to.value - from.value) / (to.at - from.at)
      : undefined;
  return keys.map((key, i) => ({
    ...key,
    in_slope: slope(keys[i - 1], key) ?? key.in_slope,
    out_slope: slope(key, keys[i + 1]) ?? key.out_slope,
  }));
}

const hasNoKeys = (curve: unknown): boolean => (curve as { keys: unknown[] }).keys.length === 0;

/** A scenario's table. It notes the keys that are read, so that the rest can be reported as left out. */
export class Keys {
  private readonly unread: Set<string>;

  constructor(private readonly table: Table) {
    this.unread = new Set(Object.keys(table));
  }

  get leftOver(): string[] {
    return [...this.unread];
  }

  read(key: string): Table[string] {
    this.unread.delete(key);
    return this.table[key];
  }

  vector(key: string): { x: number; y: number; z: number } {
    const [x = 0, y = 0, z = 0] = (this.read(key) ?? []) as number[];
    return { x, y, z };
  }

  direction(key: string): { x: number; y: number; z: number } {
    const { x, y, z } = this.vector(key);
    const length = Math.sqrt(x * x + y * y + z * z) || 1;
    return { x: x / length, y: y / length, z: z / length };
  }

  /** A struct's fields from the keys of the same names. Files give angles in degrees, and vectors as lists. */
  struct(type: Type): Struct {
    const given = api.structs[type].fields.filter(({ name }) => name in this.table);
    return Object.fromEntries(given.map((slot) => [slot.name, this.field(slot)]));
  }

  private field(slot: Slot): unknown {
    if (slot.type === "Vec3")
      return /heading|normal|direction|axis/.test(slot.name)
        ? this.direction(slot.name)
        : this.vector(slot.name);
    const value = this.read(slot.name);
    return slot.type === "double" ? Number(value) * (slot.angle ? Math.PI / 180 : 1) : value;
  }
}
