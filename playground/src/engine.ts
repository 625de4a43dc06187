// The real library, simulator and file readers, as WebAssembly. The page itself knows no rule.
import createEngine from "skua-engine";

export type Value = null | boolean | number | string | Value[] | Table;
export interface Table {
  [key: string]: Value | undefined;
}

/** A fault in the user's input, in the engine's words. */
export class InputError extends Error {
  /** The message without its place in the text. */
  override readonly cause = this.message.replace(/^scenario:\d+: /, "");

  get line(): number | undefined {
    const found = /^scenario:(\d+):/.exec(this.message);
    return found ? Number(found[1]) : undefined;
  }
}

const engine = await createEngine();

function exchange<Reply>(bytes: Uint8Array, call: (address: number) => number): Reply {
  const address = engine._malloc(bytes.length + 1);
  engine.HEAPU8.set(bytes, address);
  engine.HEAPU8[address + bytes.length] = 0;
  const text = engine.UTF8ToString(call(address));
  engine._free(address);
  const reply = JSON.parse(text) as Reply & { error?: string };
  if (reply.error !== undefined) throw new InputError(reply.error);
  return reply;
}

/** One request, as to `skua solve`. Throws InputError when it is refused. */
export function ask<Reply>(op: string, request: object = {}): Reply {
  return exchange(new TextEncoder().encode(JSON.stringify({ ...request, op })), engine._engine_ask);
}

/** A file's text, whatever its encoding. */
export function decode(bytes: Uint8Array): string {
  return exchange<{ text: string }>(bytes, (address) => engine._engine_decode(address, bytes.length)).text;
}

/** A copy of the numbers that the last "advance" left. */
export function bodyRows(count: number): Float64Array {
  const start = engine._engine_body_rows() / 8;
  return engine.HEAPF64.slice(start, start + count);
}

export function parse(text: string): Table {
  return ask<{ document: Table }>("parse", { text }).document;
}

/** The text of a changed document, keeping the old comments, with any files that it names taken in. */
export function rewrite(text: string, document: Table, files?: Record<string, string>): string {
  return ask<{ text: string }>("rewrite", { text, document, files }).text;
}

/** A key that holds a table or a list of them, as a list. */
export function tablesOf(value: Value | undefined): Table[] {
  return (Array.isArray(value) ? value : [value]).filter(
    (item): item is Table => typeof item === "object" && item !== null && !Array.isArray(item),
  );
}

export function numberOf(value: Value | undefined, otherwise = 0): number {
  return typeof value === "number" ? value : otherwise;
}

export function tidy(value: number, decimals = 2): number {
  return Number(value.toFixed(decimals)) + 0;
}
