// A scenario being played by the simulator. Going back, or changing the scenario, runs it again from its
// start, so what shows is always what `skua run` would give.
import { Box3, Vector3 } from "three";
import { ask, bodyRows } from "../engine";
import { point } from "./sketch";

export interface Body {
  name: string;
  kind: string;
  radius: number;
  length: number;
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
interface Opened {
  step: number;
  steps: number;
  wrap: number[];
  up: number[];
  floor?: number;
  bodies: Body[];
}
interface Advanced {
  step: number;
  stepped: number;
  rewound: boolean;
  events: WorldEvent[];
  hits: number;
  marks: Mark[];
  steering: number;
  numbers: number;
}

export const rowSize = 9;
const maxTrails = 120;
const maxEvents = 2000;
const frameBudgetMilliseconds = 60;

export class Simulation {
  world: Opened = { step: 1, steps: 0, wrap: [0, 0, 0], up: [0, 0, 0], bodies: [] };
  step = 0;
  rows: Float64Array = new Float64Array();
  /** For each body, the stretches of its path; a wrapped world breaks it at the seam. */
  trails: Vector3[][][] = [];
  /** Each flyer's place among the colours; -1 for other bodies. */
  series: number[] = [];
  events: WorldEvent[] = [];
  marks: Mark[] = [];
  hits = 0;
  steeringMilliseconds = 0;
  readonly bounds = new Box3();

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
  indices(...kinds: string[]): number[] {
    return this.world.bodies.flatMap((body, i) => (kinds.includes(body.kind) ? [i] : []));
  }
  mark(body: number, kind: string): Mark | undefined {
    return this.marks.find((mark) => mark.body === body && mark.kind === kind);
  }

  open(text: string, fresh: boolean): void {
    this.world = ask<Opened>("open", { text });
    let flyers = 0;
    this.series = this.world.bodies.map(({ kind }) =>
      kind === "projectile" || kind === "ship" ? flyers++ : -1,
    );
    this.clearHistory();
    if (fresh) this.bounds.makeEmpty();
    // A look ahead lets the camera frame the whole flight from the start.
    if (fresh && !this.isCrowded) this.advance(this.steps, 400);
    this.advance(0);
  }

  advance(to: number, milliseconds = frameBudgetMilliseconds): void {
    const sampleEvery = this.isCrowded ? 0 : Math.ceil(this.steps / 900);
    const reply = ask<Advanced>("advance", { to, sample_every: sampleEvery, milliseconds });
    if (reply.rewound) this.clearHistory();
    const rows = bodyRows(reply.numbers);
    const frameSize = this.world.bodies.length * rowSize;
    for (let start = 0; start < rows.length; start += frameSize) {
      this.rows = rows.subarray(start, start + frameSize);
      this.recordFrame(start + frameSize < rows.length);
    }
    this.step = reply.step;
    this.marks = reply.marks;
    this.hits += reply.hits;
    this.events = this.events.concat(reply.events).slice(-maxEvents);
    if (reply.stepped > 0)
      this.steeringMilliseconds += (reply.steering / reply.stepped - this.steeringMilliseconds) * 0.3;
  }

  clock(): string {
    return `${this.time.toFixed(2)} s`;
  }

  private clearHistory(): void {
    this.trails = this.isCrowded ? [] : this.world.bodies.map(() => [[]]);
    this.events = [];
    this.hits = 0;
  }

  private recordFrame(inTrail: boolean): void {
    const seam = Math.min(...this.world.wrap.map((size) => size / 2 || Infinity));
    const isOver =
      this.bounds.min.x < Infinity && !this.series.some((place, i) => place >= 0 && this.isAlive(i));
    this.world.bodies.forEach((body, i) => {
      if (!this.isAlive(i) || (this.isCrowded && body.kind === "projectile")) return;
      const place = this.position(i);
      for (const sign of isOver ? [] : [-1, 1])
        this.bounds.expandByPoint(place.clone().add(new Vector3(1, 1, 0).multiplyScalar(sign * body.radius)));
      if (!inTrail) return;
      const trail = this.trails[i];
      if ((trail[trail.length - 1].at(-1)?.distanceTo(place) ?? 0) > seam) trail.push([]);
      trail[trail.length - 1].push(place);
    });
  }
}
