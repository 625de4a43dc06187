// What the duel and the swarm share.
import { tablesOf, type Table } from "../engine";
import type { Settings } from "../shell/code";
import type { Control } from "../shell/dom";
import { keySlider, type Workbench } from "./view";

export const laws = ["auto", "pursuit", "lead", "intercept", "pn", "zem", "curve"];

export function limitSliders(bench: Workbench): Control[] {
  return [
    keySlider(bench, "projectile", "speed", "Speed", { min: 1, max: 250, step: 1 }),
    keySlider(bench, "projectile", "turn_rate", "Turn rate", { min: 0, max: 240, step: 1, unit: "°/s" }),
  ];
}

/** Of the first projectile. Fields are in the order that the library declares them, as C++ requires. */
export function projectileSettings(document: Table): Settings[] {
  const from = tablesOf(document.projectile)[0] ?? {};
  const [seeker, feel] = [tablesOf(from.seeker)[0], tablesOf(from.feel)[0]];
  const homing =
    "law max_speed acceleration min_speed deceleration turn_acceleration angular_drag sideways_drag softness least_closing terminal_distance filter_time gain turn_early tracking_distance command_delay";
  const seeking =
    "arming_time transit_time scan_interval range cone choice loyalty coast_time fuse_radius hold_lock search snake_angle snake_period spiral_spacing decoy_signature fooled_chance see_through_chance seed";
  const feeling =
    "seed reaction_delay reaction_spread lead_share error_distance error_time weave weave_period";
  return [
    { type: "Chaser", name: "chaser", from, fields: ["heading", "speed", "turn_rate"] },
    { type: "HomingSettings", name: "homing", from, fields: homing.split(" ") },
    ...(seeker ? [{ type: "SeekerSettings", name: "seeker", from: seeker, fields: seeking.split(" ") }] : []),
    ...(feel ? [{ type: "FeelSettings", name: "feel", from: feel, fields: feeling.split(" ") }] : []),
  ];
}
