// Switches for a scenario's [conditions]: what a real game does to the inputs and outputs of its guidance.
import { tablesOf, type Table } from "../engine";
import { type Control, toggle } from "../shell/dom";
import type { Workbench } from "./view";

interface Condition {
  label: string;
  /** What the switch sets. A key that is undefined only goes off with the others. */
  keys: Table;
  describe(values: Table): string;
}

const conditions: Condition[] = [
  {
    label: "Lag",
    keys: { latency: 0.2, latency_jitter: undefined },
    describe: ({ latency }) => `sightings arrive ${String(latency)} s late`,
  },
  {
    label: "Snapshots",
    keys: { snapshot_interval: 0.2 },
    describe: ({ snapshot_interval }) => `one sighting in ${String(snapshot_interval)} s`,
  },
  {
    label: "Noise",
    keys: { position_noise: 3, velocity_noise: 6 },
    describe: ({ position_noise = 0, velocity_noise = 0 }) =>
      `±${String(position_noise)} in position, ±${String(velocity_noise)} in velocity`,
  },
  { label: "Delay", keys: { delay: 5 }, describe: ({ delay }) => `commands act ${String(delay)} steps late` },
  { label: "Track", keys: { track: true }, describe: () => "Skua's filter cleans the sightings" },
];

export function conditionSwitches(bench: Workbench): Control[] {
  const tableOf = (document: Table): Table => tablesOf(document.conditions)[0] ?? {};
  return conditions.map(({ label, keys, describe }) => {
    const names = Object.keys(keys);
    const present = (): Table =>
      Object.fromEntries(names.map((name) => [name, tableOf(bench.document)[name]]));
    const isOn = (): boolean => Object.values(present()).some(Boolean);
    // Switching off and on again brings back the user's own numbers.
    let values = keys;
    const set = (on: boolean): void => {
      if (!on) values = present();
      bench.edit((document) => {
        const table = tableOf(document);
        for (const name of names) table[name] = on ? values[name] : undefined;
        document.conditions = Object.values(table).some((value) => value !== undefined) ? table : undefined;
      });
    };
    return toggle(label, () => describe(isOn() ? present() : values), isOn, set);
  });
}
