// A layout of thrusters that stays in WebAssembly's memory.
import { Resident } from "./engine.js";

/** What `prepareLayout` fills and `allocatePrepared` uses. It grows by itself, and needs no freeing. */
export class PreparedLayout {
  /** @internal */
  store = new Resident(0);
}

/** Its address, after making room for `count` doubles. */
export function putPrepared(value: unknown, name: string, count = 0): number {
  if (!(value instanceof PreparedLayout)) throw new TypeError(`${name} must be made by new PreparedLayout()`);
  if (count * 8 > value.store.size) {
    const larger = new Resident(count * 8);
    value.store.dispose();
    value.store = larger;
  }
  return value.store.at;
}
