// Keeping work across reloads, and handing it on as a link.
import { InputError } from "../engine";

const linkVersion = 1;
const largestLinkedText = 16 << 20;

export const storageKey = (key: string): string => `skua.v1.${key}`;

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(storageKey(key)) ?? undefined;
  } catch {
    return undefined;
  }
}

/** False when the browser has no room or refuses storage. */
export function keep(key: string, text: string): boolean {
  try {
    localStorage.setItem(storageKey(key), text);
    return true;
  } catch {
    return false;
  }
}

async function piped(bytes: Uint8Array<ArrayBuffer>, through: GenericTransformStream): Promise<Uint8Array> {
  const reader = new Blob([bytes]).stream().pipeThrough<Uint8Array<ArrayBuffer>>(through).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > largestLinkedText) throw new RangeError("too large");
    chunks.push(next.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** #v1.VIEW.TEXT, where the text is gzipped UTF-8 in URL-safe base 64. */
export async function shareLink(view: string, text: string): Promise<string> {
  const packed = await piped(new TextEncoder().encode(text), new CompressionStream("gzip"));
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  return `${location.href.split("#")[0]}#v${linkVersion}.${view}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export async function readShareLink(fragment: string): Promise<{ view: string; text: string } | undefined> {
  const found = /^#v(\d+)\.(?:(\w+)\.)?(.*)$/.exec(fragment);
  if (!found) return undefined;
  if (Number(found[1]) > linkVersion)
    throw new InputError(`This link is of version ${found[1]}; it needs a newer playground.`);
  try {
    const packed = Uint8Array.from(atob(found[3].replaceAll("-", "+").replaceAll("_", "/")), (c) =>
      c.charCodeAt(0),
    );
    return {
      view: found[2],
      text: new TextDecoder().decode(await piped(packed, new DecompressionStream("gzip"))),
    };
  } catch {
    throw new InputError("This link is cut short or damaged.");
  }
}
