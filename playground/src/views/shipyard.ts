// One layout of thrusters, flown side by side by each allocation method. Edits go to every ship alike.
import { ask, numberOf, tablesOf, tidy, type Table } from "../engine";
import type { Settings } from "../shell/code";
import { button, element, group, holdButton, liveTable, row, setText, slider } from "../shell/dom";
import { WorldShow } from "../stage/world-show";
import { swatchOf } from "../stage/palette";
import { LayoutEditor } from "./layout-editor";
import { axisOf, type View, type Workbench } from "./view";

interface Limits {
  motions: { motion: string; most: number }[];
  lacks: string[];
  outlines: Record<string, number[][]>;
}

const shipsOf = (document: Table): Table[] => tablesOf(document.ship).filter((ship) => ship.thrusters);
const nameOf = (thrusters: Table[], index: number): string => String(thrusters[index]?.name ?? index);

export class Shipyard implements View {
  readonly title = "Shipyard";
  readonly hint =
    "Click the plan to place a thruster and drag to move it. Fly with W A S D, and turn with Q and E.";
  readonly firstFile = "thrusters.toml";
  readonly show = new WorldShow();
  readonly controls;
  readonly panel;
  private selected = 0;
  private limitsKey = "";
  private readonly plan = new LayoutEditor({
    select: (index) => this.select(index),
    place: (position) => this.place(position),
    move: (index, position) =>
      this.change(
        index,
        (thruster) => (thruster.position = [...position, ...(thruster.position as number[]).slice(2)]),
      ),
  });
  private readonly flights = liveTable("Flights", ["method", "speed", "heading"]);
  private readonly limits = liveTable("Limits", ["motion", "most", "opposite", "most"]);
  private readonly lacks = element("p", { className: "note" });

  constructor(private readonly bench: Workbench) {
    const power = slider(
      "Force",
      { min: 0, max: 2000, step: 10 },
      () => numberOf(this.thrusters()[this.selected]?.max),
      (value) => this.change(this.selected, (thruster) => (thruster.max = value)),
    );
    this.controls = [power];
    const stick = (label: string, name: string, move: number[], turn: number): HTMLElement =>
      holdButton(label, name, (held) => void (held && this.stick(move, turn)));
    const tools = row(
      button("Add", () => this.place([0, 0])),
      button("Turn", () => this.turn()),
      button("Destroy", () => this.destroy()),
      button("Repair", () => this.edit((ship) => (ship.failures = undefined))),
      button("Remove", () => this.remove()),
    );
    const sticks = row(
      stick("Ahead", "Stick ahead", [1, 0], 0),
      stick("Left", "Stick left", [0, 1], 0),
      stick("Back", "Stick back", [-1, 0], 0),
      stick("Spin", "Stick spin", [0, 0], 1),
      stick("Off", "Stick off", [0, 0], 0),
    );
    this.panel = [
      group("Layout", this.plan.picture, tools, power.node),
      group("Flying it", sticks, this.flights.node),
      group("What it can do, with nothing else", this.limits.node, this.lacks),
    ];
  }

  settings(): Settings[] {
    const fields = [
      "position",
      "direction",
      "max",
      "min",
      "health",
      "cost",
      "gimbal",
      "hinge",
      "spool_time",
      "on_off",
    ];
    return this.thrusters().map((from, i) => ({ type: "Thruster", name: `thruster${i + 1}`, from, fields }));
  }

  update(): void {
    const simulation = this.show;
    this.flights.show(
      simulation.indices("ship").map((body) => {
        const { x, y } = simulation.heading(body);
        const cells = [
          simulation.world.bodies[body].name,
          simulation.speed(body).toFixed(1),
          `${tidy((Math.atan2(y, x) * 180) / Math.PI, 1)}°`,
        ];
        return { cells, swatch: swatchOf(simulation.series[body]) };
      }),
    );
    const thrusters = this.thrusters();
    const failures = tablesOf(shipsOf(this.bench.document)[0]?.failures).filter(
      (failure) => numberOf(failure.at) <= simulation.time,
    );
    const key = JSON.stringify([thrusters, failures, this.selected]);
    if (key === this.limitsKey) return;
    this.limitsKey = key;
    this.plan.show(thrusters, this.selected, (index) =>
      failures.some((failure) => failure.thruster === nameOf(thrusters, index)),
    );
    if (shipsOf(this.bench.document).length === 0)
      return setText(this.lacks, "No ship in this scenario has thrusters.");
    const { motions, lacks, outlines } = ask<Limits>("ship_limits");
    this.plan.showEnvelope(outlines.xy ?? []);
    const cells = motions.flatMap(({ motion, most }) => [motion, String(Number(most.toPrecision(4)))]);
    this.limits.show(
      Array.from({ length: cells.length / 4 }, (_, i) => ({ cells: cells.slice(i * 4, i * 4 + 4) })),
    );
    setText(
      this.lacks,
      lacks.length > 0
        ? `It cannot do: ${lacks.join(", ")}.`
        : "It can do every motion. The shaded shape shows its forces.",
    );
  }

  keys(held: ReadonlySet<string>): void {
    const move = [axisOf(held, ["s", "arrowdown"], ["w", "arrowup"]), axisOf(held, ["d"], ["a"])];
    this.stick(move, axisOf(held, ["e", "arrowright"], ["q", "arrowleft"]));
  }

  private thrusters(): Table[] {
    return tablesOf(shipsOf(this.bench.document)[0]?.thrusters);
  }

  private edit(change: (ship: Table) => void): void {
    this.bench.edit((document) => shipsOf(document).forEach(change));
  }

  private change(index: number, change: (thruster: Table) => void): void {
    this.edit((ship) =>
      tablesOf(ship.thrusters)
        .slice(index, index + 1)
        .forEach(change),
    );
  }

  private select(index: number): void {
    this.selected = index;
    this.controls[0].refresh();
    this.update();
  }

  private place(position: number[]): void {
    const thrusters = this.thrusters();
    let serial = thrusters.length + 1;
    while (thrusters.some((thruster) => thruster.name === `jet ${serial}`)) serial++;
    const thruster = {
      name: `jet ${serial}`,
      position,
      direction: [1, 0],
      max: numberOf(thrusters.at(-1)?.max, 200),
    };
    this.selected = thrusters.length;
    this.edit((ship) => (ship.thrusters = [...tablesOf(ship.thrusters), thruster]));
  }

  private turn(): void {
    this.change(this.selected, (thruster) => {
      const [x, y, ...z] = thruster.direction as number[];
      thruster.direction = [tidy((x - y) * Math.SQRT1_2, 4), tidy((x + y) * Math.SQRT1_2, 4), ...z];
    });
  }

  private destroy(): void {
    const failure = {
      at: Math.floor(this.show.time * 100) / 100,
      thruster: nameOf(this.thrusters(), this.selected),
    };
    this.edit(
      (ship) =>
        (ship.failures = [
          ...tablesOf(ship.failures).filter((each) => each.thruster !== failure.thruster),
          failure,
        ]),
    );
  }

  private remove(): void {
    if (this.thrusters().length < 2) return this.bench.say("A ship needs at least one thruster.");
    const [index, name] = [this.selected, nameOf(this.thrusters(), this.selected)];
    this.selected = Math.max(index - 1, 0);
    this.edit((ship) => {
      ship.thrusters = tablesOf(ship.thrusters).toSpliced(index, 1);
      ship.failures = tablesOf(ship.failures).filter((failure) => failure.thruster !== name);
    });
  }

  private stick(move: number[], turn: number): void {
    const at = tidy(this.show.time, 4);
    this.bench.edit((document) => {
      document.duration = Math.max(numberOf(document.duration), Math.ceil(at) + 10);
      for (const ship of shipsOf(document)) {
        ship.order = [
          ...tablesOf(ship.order).filter((order) => numberOf(order.at) < at),
          { kind: "stick", move, turn, at },
        ];
      }
    });
    this.bench.timeline.play();
  }
}
