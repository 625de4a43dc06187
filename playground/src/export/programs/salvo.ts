// A salvo's plan, or the odds of the shots that the file gives.
import { ask } from "../../engine";
import type { Struct } from "../description";
import { literal, type Script } from "../script";

interface SalvoDescription {
  battle: { launchers: Struct[]; targets: Struct[]; voyages: Struct[] };
  settings: Struct;
  shots?: Struct[];
}

/** Cuts a fixed array down to the entries in use. */
const trimmed = (struct: Struct, array: string, count: string): Struct => ({
  ...struct,
  [array]: struct[count] ? (struct[array] as unknown[]).slice(0, struct[count] as number) : undefined,
});

export function salvoScript(text: string): Script {
  const { battle, settings, shots } = ask<SalvoDescription>("describe_salvo", { text });
  const launchers = battle.launchers.map((launcher) => trimmed(launcher, "arcs", "arc_count"));
  const voyages = battle.voyages.map((voyage) => trimmed(voyage, "points", "point_count"));
  const loaded = launchers.reduce((sum, { torpedoes }) => sum + (torpedoes as number), 0);
  const planning = `const shots = Array(SalvoShot, ${loaded});
  const result = plan_salvo(battle, shots, settings);
  for (let i = 0; i < result.shot_count; i++) {
    // The library's angles are radians from +x towards +y.
    print("launcher", shots[i].launcher, "fires at the angle", shots[i].angle);
  }`;
  const rating = `const shots = ${literal("SalvoShot[]", shots ?? [])};
  const odds = Array(SalvoOdds, ${battle.targets.length});
  const result = salvo_odds(battle, shots, odds, settings);`;
  return {
    text: `
function main() {
  const battle = ${literal("Battle", { ...battle, launchers, voyages })};
  const settings = ${literal("SalvoSettings", settings)};
  ${shots ? rating : planning}
  print("the chance of a hit is", result.chance);
}`,
    summary: `It ${shots ? "rates the given shots" : "plans the salvo"}, and prints the chance of a hit.`,
    omissions: [],
  };
}
