// The part of a program that stands in for the game: the bodies, replayed as they moved on the page.
import { tablesOf, type Table } from "../../engine";
import { type BodyDescription, type Description, isZero } from "../description";
import { literal, oneLine, real, when } from "../script";
import { vectorFunctions } from "./vectors";

/** Enough that the rounding stays below the tolerance to which the legs were fitted. */
const recordedDigits = 12;

/** The keys that every program allows for, by table. Any other is reported as left out. */
const bodyKeys = "name position velocity heading radius length team signature hit_points";
const scriptedKeys = `${bodyKeys} acceleration motion track appears lifetime dropped_by on_call angular_velocity`;
const knownKeys: Record<string, string> = {
  conditions:
    "snapshot_interval latency latency_jitter dead_reckoning position_noise velocity_noise track delay power",
  world: "wrap up floor ceiling",
  target: scriptedKeys,
  decoy: scriptedKeys,
  obstacle: scriptedKeys,
  planet: `${scriptedKeys} mu air arcade normal`,
};

export function unknownKeys(name: string, tables: Table[], known: string): string[] {
  const keys = tables.flatMap((table) => Object.keys(table));
  return keys
    .filter((key) => !`${bodyKeys} ${known}`.split(/\s+/).includes(key))
    .map((key) => `${name}.${key}`);
}

const rootKeys = "version title description step duration seed range ship projectile".split(" ");

export const worldOmissions = (document: Table): string[] => [
  ...Object.keys(document).filter((key) => !rootKeys.includes(key) && !(key in knownKeys)),
  ...Object.entries(knownKeys).flatMap(([name, known]) => unknownKeys(name, tablesOf(document[name]), known)),
];

function table(rows: number[][]): string {
  const cell = (value: number): string => {
    const rounded = Math.abs(value) < 1e-12 ? 0 : Number(value.toPrecision(recordedDigits));
    return Math.abs(rounded) < 1e9 ? String(rounded) : real(rounded);
  };
  return `[${rows.map((row) => `[${row.map(cell).join(", ")}]`).join(", ")}]`;
}

export class World {
  constructor(readonly description: Description) {}

  get isSeenLate(): boolean {
    return this.description.bodies.some(({ recording }) => recording?.snapshots.length);
  }

  has(kind: string): boolean {
    return this.description.bodies.some((body) => body.kind === kind);
  }

  /** The constant that holds a body's index. */
  nameOf(index: number): string {
    const words = (body: BodyDescription): string =>
      body.name
        .toLowerCase()
        .replace(/[^a-z0-9]+/g, " ")
        .trim()
        .replaceAll(" ", "_");
    const { bodies } = this.description;
    if (index < 0) return "-1";
    const name = words(bodies[index]);
    const isPlain =
      /^[a-z]/.test(name) &&
      bodies.filter((body) => words(body).replaceAll("_", "") === name.replaceAll("_", "")).length === 1;
    return isPlain ? `${name}_index` : `index_${index}`;
  }

  /** The copy of a point that is nearest to another, in a world that may wrap. */
  near(point: string, to: string): string {
    return isZero(this.description.wrap) ? point : `wrap_near(${point}, ${to}, world_size)`;
  }

  /** A body's position, velocity or acceleration as the others see it. */
  seen(body: string, field: string): string {
    return `${body}.${this.isSeenLate ? "seen_" : ""}${field}`;
  }

  script(): string {
    const { step, steps, wrap, bodies } = this.description;
    return `
// The playground's bodies, which a game replaces with its own. Those that have legs replay them.
class Body {
  name = "";
  is_ship = false;
  is_target = false;
  is_decoy = false;
  is_obstacle = false;
  is_planet = false;
  alive = true;
  radius = 0.0;
  hull_length = 0.0;
  team = 0;
  signature = 1.0;
  hit_points = 0;
  position = Vec3(0, 0, 0);
  velocity = Vec3(0, 0, 0);
  acceleration = Vec3(0, 0, 0);
  heading = Vec3(0, 0, 0);
  spin = Vec3(0, 0, 0);
  step_start = Vec3(0, 0, 0);
  seen_position = Vec3(0, 0, 0);
  seen_velocity = Vec3(0, 0, 0);
  seen_acceleration = Vec3(0, 0, 0);
  track_memory = TrackMemory();
  appears = 0.0;
  gone = 1e30;
  legs = Array(double);
  snapshots = Array(double);
}
const dt = ${real(step)};
const step_count = ${steps};
const world_size = ${literal("Vec3", wrap)};
${bodies.map((_, index) => `const ${this.nameOf(index)} = ${index};`).join("\n")}
const bodies = List(Body);
let now = 0.0;
${this.functions()}
// A leg is a time, and then a position, a velocity, an angular velocity and an acceleration.
${when(this.isSeenLate, "// A snapshot is the times when it arrived and was sent, and then a position, a velocity and an acceleration.")}
function add_bodies() {
  ${when(bodies.length > 0, bodies.map((body) => `bodies.push(${this.bodyLiteral(body)});`).join("\n"))}
  ${when(this.isReplayed, "replay_bodies(now);")}
}
${vectorFunctions}`;
  }

  get isReplayed(): boolean {
    return this.description.bodies.some(({ recording }) => recording);
  }

  private bodyLiteral(body: BodyDescription): string {
    const { recording } = body;
    const isFlown = body.kind === "ship" && !this.description.projectile;
    const fields = [
      `name: "${oneLine(body.name)}"`,
      `is_${body.kind}: true`,
      !recording && !isFlown && "alive: false",
      body.radius > 0 && `radius: ${real(body.radius)}`,
      body.length > 0 && `hull_length: ${real(body.length)}`,
      body.team !== 0 && `team: ${body.team}`,
      body.signature !== 1 && `signature: ${real(body.signature)}`,
      body.hitPoints > 0 && `hit_points: ${body.hitPoints}`,
      !isZero(body.heading) && `heading: ${literal("Vec3", body.heading)}`,
      !isZero(body.spin) && `spin: ${literal("Vec3", body.spin)}`,
      recording?.appears && `appears: ${real(recording.appears)}`,
      recording?.gone && `gone: ${real(recording.gone)}`,
      recording && `legs: ${table(recording.legs)}`,
      recording?.snapshots.length && `snapshots: ${table(recording.snapshots)}`,
    ];
    return `Body({ ${fields.filter(Boolean).join(", ")} })`;
  }

  private functions(): string {
    const { deadReckoning, hasLatency, tracks } = this.description;
    return `
// Moves each replayed body to where it was at a time.
function replay_bodies(time = double) {
  for (const body of bodies) {
    if (body.legs.length == 0) continue;
    const leg = row_at(body.legs, 13, time);
    const age = max(time - body.legs[leg], 0);
    const first_velocity = vector_at(body.legs, leg + 4);
    const turn = vector_at(body.legs, leg + 7) * age;
    const gained = vector_at(body.legs, leg + 10) * age;
    const velocity = rotate(rotation(turn), first_velocity) + gained;
    const is_new = time < body.appears + dt / 2;
    body.acceleration = is_new ? vector_at(body.legs, leg + 10) : (velocity - body.velocity) / dt;
    ${when(this.has("planet"), "if (is_new && body.is_planet) body.acceleration += cross(vector_at(body.legs, leg + 7), velocity);")}
    body.position = vector_at(body.legs, leg + 1) + (mean_over_turn(first_velocity, turn) + gained / 2) * age;
    body.velocity = velocity;
    body.heading = unit_or(velocity, body.heading);
  }
}
function begin_step(step = int) {
  now = step * dt;
  for (const body of bodies) {
    body.step_start = body.position;
    ${when(this.isReplayed, "if (body.legs.length > 0) body.alive = now + dt / 2 > body.appears && now + dt / 2 < body.gone;")}
    ${when(this.isSeenLate, "observe(body);")}
  }
}
// What the others know of a body: its latest snapshot from the network.
function observe(body = Body) {
  body.seen_position = body.position;
  body.seen_velocity = body.velocity;
  body.seen_acceleration = body.acceleration;
  if (body.snapshots.length == 0 || now + dt / 2 < body.snapshots[0]) return;
  const row = row_at(body.snapshots, 11, now);
  ${when(deadReckoning || (tracks && hasLatency), "const age = now - body.snapshots[row + 1];")}
  body.seen_velocity = vector_at(body.snapshots, row + 5);
  body.seen_position = vector_at(body.snapshots, row + 2)${when(deadReckoning, " + body.seen_velocity * age")};
  body.seen_acceleration = vector_at(body.snapshots, row + 8);
  ${when(
    tracks,
    `const sighting = Sighting({ position: body.seen_position, velocity: body.seen_velocity${when(hasLatency && !deadReckoning, ", age: age")} });
  const estimate = track(sighting, body.track_memory, dt);
  body.seen_position = estimate.position;
  body.seen_velocity = estimate.velocity;
  body.seen_acceleration = estimate.acceleration;`,
  )}
}
// Where in a table the row that holds at a time starts. Each row opens with its time.
function row_at(rows = [double], width = int, time = double) {
  let row = 0;
  while (row + width < rows.length && rows[row + width] < time + dt / 2) row += width;
  return row;
}
function vector_at(rows = [double], first = int) {
  return Vec3(rows[first], rows[first + 1], rows[first + 2]);
}
function half_axis_of(body = Body) {
  return body.heading * max(body.hull_length / 2 - body.radius, 0);
}
// A body's hull as it crosses the step just moved.
function sweep_of(body = Body${when(!isZero(this.description.wrap), ", near = Vec3")}) {
  return Capsule({
    position: ${this.near("body.step_start", "near")},
    velocity: (${this.near("body.position", "body.step_start")} - body.step_start) / dt,
    radius: body.radius,
    half_axis: half_axis_of(body),
  });
}`;
  }

  /** A call of sweep_of(). */
  sweep(body: string, near: string): string {
    return `sweep_of(${body}${when(!isZero(this.description.wrap), `, ${near}`)})`;
  }
}
