// A scenario being played by the simulator. Going back, or changing the scenario, runs it again from its
// start, so what shows is always what `skua run` would give.
import { Box3, Vector3 } from "three";
import { ask, bodyRows } from "../engine";
import type { Change } from "./show";
import { point } from "./sketch";

export interface Body {
  name: string;
  kind: string;
  radius: number;
  length: number;
  team: number;
  /** At the start; 0 for no limit. */
  hitPoints: number;
  /** Axis times radians a second. */
  spin: number[];
  mu?: number;
  ignoresTurnRate?: boolean;
}
export interface Mark {
  body: number;
  kind: string;
  points: number[][];
  numbers: number[];
  label: string;
}
export interface WorldEvent {
  time: number;
  kind: string;
  body: number;
  other: number;
}
/** The time spent in the library's homing calls, over some steps. */
interface Cost {
  milliseconds: number;
  steps: number;
  missileSteps: number;
}
interface Opened {
  /** The run goes on from where it was. */
  amended?: boolean;
  step: number;
  steps: number;
  wrap: number[];
  up: number[];
  floor?: number;
  bodies: Body[];
  outlines: number[][][];
}
interface Advanced {
  step: number;
  rewound: boolean;
  events: WorldEvent[];
  hits: number;
  marks: Mark[];
  /** Null unless a wall moves. */
  outlines: number[][][] | null;
  ordersBegun: number[];
  cost: Cost;
  numbers: number;
}

const rowSize = 10;
const maxTrails = 120;
const maxEvents = 20_000;
const maxSubjects = 60;
/** The cost is a mean over about this many steps, since a browser's clock is coarse. */
const timedSteps = 10;
const lookAheadMilliseconds = 700;
const frameBudgetMilliseconds = 60;

export class Simulation {
  world: Opened = { step: 1, steps: 0, wrap: [0, 0, 0], up: [0, 0, 0], bodies: [], outlines: [] };
  step = 0;
  rows: Float64Array = new Float64Array();
  /** For each body, the stretches of its path; a wrapped world breaks it at the seam. */
  trails: Vector3[][][] = [];
  /** Each flyer's place among the colours; -1 for other bodies. */
  series: number[] = [];
  events: WorldEvent[] = [];
  marks: Mark[] = [];
  /** The walls and the ground, as polylines. */
  outlines: Vector3[][] = [];
  hits = 0;
  /** For each ship, how many of its orders have begun. */
  ordersBegun: number[] = [];
  /** The body that the user flies, or -1. */
  player = -1;
  readonly bounds = new Box3();
  private costs: Cost[] = [];

  get steps(): number {
    return this.world.steps;
  }
  get stepSeconds(): number {
    return this.world.step;
  }
  get time(): number {
    return this.step * this.world.step;
  }
  get isCrowded(): boolean {
    return this.world.bodies.length > maxTrails;
  }

  position(body: number): Vector3 {
    return point(this.rows, body * rowSize);
  }
  heading(body: number): Vector3 {
    return point(this.rows, body * rowSize + 3);
  }
  throttle(body: number): number {
    return this.rows[body * rowSize + 6];
  }
  isAlive(body: number): boolean {
    return this.rows[body * rowSize + 7] === 1;
  }
  speed(body: number): number {
    return this.rows[body * rowSize + 8];
  }
  hitPoints(body: number): number {
    return this.rows[body * rowSize + 9];
  }
  nameOf(body: number): string {
    return body >= 0 && body === this.player ? "you" : (this.world.bodies[body]?.name ?? "");
  }
  indices(...kinds: string[]): number[] {
    return this.world.bodies.flatMap((body, i) => (kinds.includes(body.kind) ? [i] : []));
  }
  mark(body: number, kind: string): Mark | undefined {
    return this.marks.find((mark) => mark.body === body && mark.kind === kind);
  }

  recentCost(): Cost {
    const sum = (key: keyof Cost): number => this.costs.reduce((total, cost) => total + cost[key], 0);
    return { milliseconds: sum("milliseconds"), steps: sum("steps"), missileSteps: sum("missileSteps") };
  }

  subjects(): Map<string, number> {
    const missiles = this.indices("projectile").slice(0, maxSubjects);
    const subjects = new Map(missiles.map((body) => [this.world.bodies[body].name, body]));
    const [ship] = this.indices("ship");
    return ship === undefined ? subjects : subjects.set("the ships", ship);
  }

  open(text: string, change: Change): void {
    this.world = ask<Opened>("open", { text, amends: change === "input" && this.step > 0 });
    if (this.world.amended) return;
    this.setOutlines(this.world.outlines);
    let flyers = 0;
    this.series = this.world.bodies.map(({ kind }) =>
      kind === "projectile" || kind === "ship" ? flyers++ : -1,
    );
    this.clearHistory();
    this.advance(0);
    if (change === "new") this.measure();
  }

  /** It looks ahead, so that the camera can frame the whole flight from the start. A crowd is too slow for that. */
  measure(): void {
    const { step } = this;
    this.bounds.makeEmpty();
    if (this.isCrowded) return this.world.bodies.forEach((_, body) => this.include(body));
    if (step > 0) this.advance(0);
    this.bounds.makeEmpty();
    this.advance(this.steps, lookAheadMilliseconds);
    this.advance(step, lookAheadMilliseconds);
    for (const corner of this.outlines.flat()) this.bounds.expandByPoint(corner);
  }

  advance(to: number, milliseconds = frameBudgetMilliseconds): void {
    const sampleEvery = this.isCrowded ? 0 : Math.ceil(this.steps / 900);
    const detailed = !this.isCrowded;
    const reply = ask<Advanced>("advance", { to, sample_every: sampleEvery, milliseconds, detailed });
    if (reply.rewound) this.clearHistory();
    const rows = bodyRows(reply.numbers);
    const frameSize = this.world.bodies.length * rowSize;
    for (let start = 0; start < rows.length; start += frameSize) {
      this.rows = rows.subarray(start, start + frameSize);
      this.recordFrame(start + frameSize < rows.length);
    }
    this.step = reply.step;
    this.marks = reply.marks;
    if (reply.outlines) this.setOutlines(reply.outlines);
    this.hits += reply.hits;
    this.events = this.events.concat(reply.events).slice(-maxEvents);
    this.ordersBegun = reply.ordersBegun;
    if (reply.cost.steps > 0) this.costs.push(reply.cost);
    while (this.costs.length > 1 && this.recentCost().steps - this.costs[0].steps >= timedSteps)
      this.costs.shift();
  }

  clock(): string {
    return `${this.time.toFixed(2)} s`;
  }

  private setOutlines(lines: number[][][]): void {
    this.outlines = lines.map((line) => line.map((parts) => point(parts)));
  }

  private clearHistory(): void {
    this.trails = this.isCrowded ? [] : this.world.bodies.map(() => [[]]);
    this.events = [];
    this.hits = 0;
    this.costs = [];
  }

  private include(body: number): void {
    if (!this.isAlive(body)) return;
    const reach = new Vector3(1, 1, 0).multiplyScalar(this.world.bodies[body].radius);
    this.bounds.expandByPoint(this.position(body).add(reach)).expandByPoint(this.position(body).sub(reach));
  }

  private recordFrame(inTrail: boolean): void {
    const seam = Math.min(...this.world.wrap.map((size) => size / 2 || Infinity));
    const isOver =
      this.bounds.min.x < Infinity && !this.series.some((place, i) => place >= 0 && this.isAlive(i));
    this.world.bodies.forEach((body, i) => {
      if (!this.isAlive(i) || (this.isCrowded && body.kind === "projectile")) return;
      const place = this.position(i);
      if (!isOver) this.include(i);
      if (!inTrail) return;
      const trail = this.trails[i];
      if ((trail[trail.length - 1].at(-1)?.distanceTo(place) ?? 0) > seam) trail.push([]);
      trail[trail.length - 1].push(place);
    });
  }
}
