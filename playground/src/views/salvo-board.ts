// A salvo's plan, and its playing out turn by turn under the user's helm.
import { Box3, Vector3 } from "three";
import { ask, numberOf, parse, tablesOf, type Table } from "../engine";
import { colourOf, flame, ink, rock } from "../stage/palette";
import { point, type Sketch } from "../stage/sketch";
import type { Change, Show } from "../stage/show";

interface Plan {
  chance: number;
  expected_hits: number;
  reason?: string;
  shots: { launcher: number; azimuth: number; end: number[] }[];
  sectors: ({ launcher: number; point: number[] } & Record<
    (typeof sectorNames)[number],
    number[] | undefined
  >)[];
  voyages?: { path: number[][]; hits: number[][] }[];
  turns: {
    ships: number[][];
    torpedoes: number[][];
    hits: number[][];
    hit_targets: number[];
    aground: number[];
  }[];
}

const maxSteps = 1000;
const sectorNames = ["steady", "turning", "accelerating", "decelerating"] as const;
const [north, east] = [new Vector3(0, 1, 0), new Vector3(1, 0, 0)];
const flat = ([x, y]: number[]): Vector3 => new Vector3(x, y, 0);
const radians = (degrees: number): number => (degrees * Math.PI) / 180;
const bearing = (degrees: number): Vector3 =>
  new Vector3(Math.sin(radians(degrees)), Math.cos(radians(degrees)), 0);

export const placeOf = (table: Table): Vector3 => point(table.position as number[]);
export const targetsOf = (document: Table): Table[] => tablesOf(document.target);

export class SalvoBoard implements Show {
  step = 0;
  readonly bounds = new Box3();
  plan: Plan = { chance: 0, expected_hits: 0, shots: [], sectors: [], turns: [] };
  /** The chance that the other method states for the same battle. */
  otherChance = 0;
  /** The user's rudder and throttle, by the step from which they hold. */
  readonly helms = new Map<number, number[]>();
  private document: Table = {};
  /** The engine's steps, and the length of each: a turn, or some seconds. */
  private battleClock = { steps: 0, step: 1 };

  get isRealTime(): boolean {
    return this.document.turn_order === "real_time";
  }

  /** How long a step takes to play. */
  get stepSeconds(): number {
    return this.isRealTime ? 0.4 : 0.8;
  }

  get steps(): number {
    return Math.max(this.plan.turns.length - 1, 0);
  }

  open(text: string, change: Change): void {
    const document = { ...parse(text), version: undefined, description: undefined } as Table;
    const battleClock = ask<{ steps: number; step: number }>("check_salvo", { text });
    if (change === "new") this.helms.clear();
    this.solve(document, battleClock.steps);
    this.battleClock = battleClock;
    this.otherChance = ask<Plan>("salvo", {
      ...document,
      method: document.method === "sectors" ? "coverage" : "sectors",
    }).chance;
    this.step = Math.min(this.step, this.steps);
    if (change === "new") this.measure();
  }

  measure(): void {
    const { document } = this;
    const places = [document.launchers, document.islands, document.friends]
      .flatMap(tablesOf)
      .concat(targetsOf(document))
      .map(placeOf)
      .concat(this.plan.turns[this.step]?.ships.map(flat) ?? []);
    this.bounds.setFromPoints(places).expandByVector(this.bounds.getSize(new Vector3()).multiplyScalar(0.03));
  }

  helmAt(step: number): number[] {
    return this.helms.get(Math.max(...[...this.helms.keys()].filter((from) => from <= step))) ?? [0, 0];
  }

  /** Plays it out again, after a change of the helms. */
  steer(): void {
    this.solve(this.document, this.battleClock.steps);
  }

  advance(to: number): void {
    this.step = to;
  }

  clock(): string {
    return this.isRealTime ? `${(this.step * this.battleClock.step).toFixed(0)} s` : `turn ${this.step}`;
  }

  subjects(): Map<string, number> {
    return new Map([["the salvo", 0]]);
  }

  draw(sketch: Sketch): void {
    const now = this.plan.turns[this.step];
    if (!now) return;
    for (const { path, hits } of this.plan.voyages ?? []) {
      const caught = hits.length > 0;
      sketch.line(path.map(flat), {
        colour: caught ? flame : rock,
        strength: 0.5,
        thin: true,
        dashes: caught ? [] : [3, 4],
      });
      for (const hit of hits) sketch.specks.add(flat(hit), flame);
    }
    for (const island of tablesOf(this.document.islands))
      sketch.disc(placeOf(island), numberOf(island.radius), colourOf(4));
    tablesOf(this.document.launchers).forEach((launcher, i) => this.drawLauncher(sketch, launcher, i));
    for (const friend of tablesOf(this.document.friends)) {
      sketch.hull(
        placeOf(friend),
        bearing(numberOf(friend.heading)),
        numberOf(friend.length),
        numberOf(friend.beam),
        rock,
      );
      sketch.label(placeOf(friend), String(friend.name ?? "friend"), rock);
    }
    targetsOf(this.document).forEach((target, i) => {
      const place = flat(now.ships[i]);
      sketch.line(
        this.plan.turns.slice(0, this.step + 1).map(({ ships }) => flat(ships[i])),
        { colour: ink },
      );
      sketch.glows.add(place, ink);
      sketch.hull(place, bearing(now.ships[i][2]), numberOf(target.length), numberOf(target.beam), ink);
      sketch.label(place, String(target.name ?? "target"), ink);
    });
    for (const torpedo of this.step > 0 ? now.torpedoes : [])
      sketch.dart(flat(torpedo), bearing(torpedo[2]), 7, flame);
    for (const hit of now.hits) sketch.burst(flat(hit), flame);
  }

  private solve(document: Table, steps: number): void {
    const helms = Array.from({ length: Math.min(steps, maxSteps) }, (_, step) => this.helmAt(step));
    this.plan = ask<Plan>("salvo", { ...document, show_voyages: 70, helms });
    this.document = document;
  }

  private drawLauncher(sketch: Sketch, launcher: Table, index: number): void {
    const [place, colour] = [placeOf(launcher), colourOf(index)];
    const wedge = ([from, to]: number[], radius: number): Vector3[] =>
      sketch.arc(
        place,
        radius,
        radians(from),
        radians(from + ((((to - from) % 360) + 360) % 360)),
        north,
        east,
      );
    for (const sectors of this.plan.sectors.filter((each) => each.launcher === index)) {
      for (const span of sectorNames.map((name) => sectors[name])) {
        if (span)
          sketch.fan([place, ...wedge(span, place.distanceTo(flat(sectors.point)))], colour, 0.07, 0.01);
      }
    }
    for (const arc of (launcher.arcs ?? (launcher.arc ? [launcher.arc] : [])) as number[][])
      sketch.line(wedge(arc, 24 * sketch.pixel), { colour });
    const shots = this.plan.shots.filter((shot) => shot.launcher === index);
    for (const shot of shots) sketch.line([place, flat(shot.end)], { colour, strength: 0.85, thin: true });
    sketch.glows.add(place, colour);
    sketch.hull(place, bearing(shots[0]?.azimuth ?? 0), 0, 0, colour);
    sketch.label(place, `${launcher.name ?? `launcher ${index + 1}`} · fires ${shots.length}`, colour);
  }
}
