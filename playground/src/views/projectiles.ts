// What the duel and the swarm share.
import type { TablePicker } from "./table-picker";

export function limitSliders(missile: TablePicker): HTMLElement[] {
  return [
    missile.slider("speed", "Speed", { min: 1, max: 250, step: 1 }),
    missile.slider("turn_rate", "Turn rate", { min: 0, max: 240, step: 1, unit: "°/s" }),
  ];
}
