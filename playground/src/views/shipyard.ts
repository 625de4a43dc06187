// A layout of thrusters, flown side by side by each allocation method. An edit goes to every ship with that layout.
import { ask, numberOf, tablesOf, tidy, type Table } from "../engine";
import { button, element, group, liveTable, row, setText, slider } from "../shell/dom";
import { say } from "../shell/message";
import { swatchOf } from "../stage/palette";
import { WorldShow } from "../stage/world-show";
import { ShipOrders, Stick } from "./inputs";
import { LayoutEditor } from "./layout-editor";
import { TablePicker } from "./table-picker";
import { axisOf, type View, type Workbench } from "./view";

interface Limits {
  motions: { motion: string; most: number }[];
  lacks: string[];
  outlines: Record<string, number[][]>;
}

const byTime = (a: Table, b: Table): number => numberOf(a.at) - numberOf(b.at);
const nameOf = (thrusters: Table[], index: number): string => String(thrusters[index]?.name ?? index);

export class Shipyard implements View {
  readonly title = "Shipyard";
  readonly hint =
    "Click the plan to place a thruster and drag to move it. Fly with W A S D, and turn with Q and E.";
  readonly firstFile = "thrusters.toml";
  readonly show = new WorldShow();
  readonly controls;
  readonly panel;
  private readonly picker;
  private readonly power;
  private readonly orders;
  private readonly stick;
  private selected = 0;
  private limitsKey = "";
  private readonly plan = new LayoutEditor({
    select: (index) => this.select(index),
    place: (position) => this.place(position),
    move: (index, position) =>
      this.change(
        index,
        (thruster) => (thruster.position = [...position, ...(thruster.position as number[]).slice(2)]),
        "move",
      ),
  });
  private readonly flights = liveTable("Flights", ["method", "speed", "heading"]);
  private readonly limits = liveTable("Limits", ["motion", "most", "opposite", "most"]);
  private readonly twinsNote = element("p", { className: "note" });
  private readonly lacks = element("p", { className: "note" });

  constructor(private readonly bench: Workbench) {
    this.picker = new TablePicker(bench, "ship", "Ship", { offersAll: false, onPick: () => this.select(0) });
    this.orders = new ShipOrders(bench, this.show);
    this.stick = new Stick(bench, (axes) => this.fly(axes));
    this.power = slider(
      "Force",
      { min: 0, max: 2000, step: 10 },
      () => numberOf(this.thrusters()[this.selected]?.max),
      (value) => this.change(this.selected, (thruster) => (thruster.max = value), "force"),
    );
    this.controls = [this.picker, this.power];
    const tools = row(
      button("Add", () => this.place([0, 0])),
      button("Turn", () => this.turn()),
      button("Destroy", () => this.setHealth(0)),
      button("Repair", () => this.setHealth(1)),
      button("Remove", () => this.remove()),
    );
    const keys = { Ahead: "w", Back: "s", Left: "a", Right: "d", "↺": "q", "↻": "e" };
    const names = ["ahead", "back", "left", "right", "spin left", "spin right"];
    const sticks = row(
      ...Object.entries(keys).map(([label, key], i) =>
        bench.keyboard.button(label, `Stick ${names[i]}`, key),
      ),
    );
    this.panel = [
      sticks,
      group("Layout", this.plan.picture, tools, this.power.node, this.picker.node, this.twinsNote),
      group("Flights", this.flights.node),
      group("What it can do, with nothing else", this.limits.node, this.lacks),
    ];
  }

  begin(): void {
    this.stick.reset();
    this.selected = 0;
    this.picker.index = this.ships()[0] ?? 0;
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
    const healths = thrusters.map((_, index) => this.healthOf(index, simulation.time));
    const key = JSON.stringify([this.picker.chosen()[0]?.centre, thrusters, healths, this.selected]);
    if (key === this.limitsKey) return;
    this.limitsKey = key;
    this.plan.show(thrusters, this.selected, (index) => healths[index] === 0);
    setText(
      this.twinsNote,
      `Edits go to the ships with this layout: ${this.twins()
        .map((ship) => simulation.nameOf(simulation.indices("ship")[ship]))
        .join(", ")}.`,
    );
    if (thrusters.length === 0) {
      this.limits.show([]);
      return setText(this.lacks, "This ship has no thrusters.");
    }
    const { motions, lacks, outlines } = ask<Limits>("ship_limits", { ship: this.picker.index, healths });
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

  isFlown(): boolean {
    return true;
  }

  isHeld(): boolean {
    return this.stick.isHeld;
  }

  keys(held: ReadonlySet<string>): void {
    this.stick.move([
      axisOf(held, ["s", "arrowdown"], ["w", "arrowup"]),
      axisOf(held, ["d"], ["a"]),
      axisOf(held, ["e", "arrowright"], ["q", "arrowleft"]),
    ]);
  }

  private thrusters(): Table[] {
    return tablesOf(this.picker.chosen()[0]?.thrusters);
  }

  /** The places, among the scenario's ships, of those with thrusters. */
  private ships(): number[] {
    return tablesOf(this.bench.document.ship).flatMap(({ thrusters }, i) => (thrusters ? [i] : []));
  }

  /** Those with the same layout as the chosen ship, and that one. */
  private twins(): number[] {
    const layoutOf = (ship: number): string =>
      JSON.stringify(tablesOf(this.bench.document.ship)[ship].thrusters);
    return this.ships().filter((ship) => layoutOf(ship) === layoutOf(this.picker.index));
  }

  private healthOf(index: number, time: number): number {
    const thrusters = this.thrusters();
    const due = time + this.show.stepSeconds / 2;
    const latest = tablesOf(this.picker.chosen()[0]?.failures)
      .filter(({ thruster, at }) => thruster === nameOf(thrusters, index) && numberOf(at) <= due)
      .sort(byTime)
      .at(-1);
    return latest ? numberOf(latest.health) : numberOf(thrusters[index]?.health, 1);
  }

  private edit(change: (ship: Table) => void, gesture?: string): void {
    this.bench.edit(
      (document) => this.twins().forEach((ship) => change(tablesOf(document.ship)[ship])),
      gesture,
    );
  }

  private change(index: number, change: (thruster: Table) => void, gesture?: string): void {
    this.edit(
      (ship) =>
        tablesOf(ship.thrusters)
          .slice(index, index + 1)
          .forEach(change),
      gesture,
    );
  }

  private select(index: number): void {
    this.selected = index;
    this.limitsKey = "";
    this.power.refresh();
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

  /** Of the chosen thruster, from now on. */
  private setHealth(health: number): void {
    const thruster = nameOf(this.thrusters(), this.selected);
    if (this.healthOf(this.selected, this.bench.timeline.now()) === health)
      return say(`The thruster "${thruster}" is ${health > 0 ? "sound" : "destroyed"} already.`);
    const addFailure = (ship: Table, at: number): void => {
      const others = tablesOf(ship.failures).filter((each) => each.thruster !== thruster || each.at !== at);
      ship.failures = [...others, { at, thruster, health: health || undefined }].sort(byTime);
    };
    this.bench.record(
      (document, now) => this.twins().forEach((ship) => addFailure(tablesOf(document.ship)[ship], now)),
      false,
    );
  }

  private remove(): void {
    if (this.thrusters().length < 2) return say("A ship needs at least one thruster.");
    const [index, name] = [this.selected, nameOf(this.thrusters(), this.selected)];
    this.selected = Math.max(index - 1, 0);
    this.edit((ship) => {
      const [before, failures] = [tablesOf(ship.thrusters), tablesOf(ship.failures)];
      // A thruster that was known by its index keeps that as its name, so that its failures stay its own.
      if (failures.length > 0) before.forEach((each, i) => (each.name ??= String(i)));
      ship.thrusters = before.toSpliced(index, 1);
      ship.failures = failures.filter((failure) => failure.thruster !== name);
    });
  }

  private fly([ahead, left, turn]: number[]): void {
    const ships = this.ships();
    if (ships.length === 0) return say("No ship in this scenario has thrusters.");
    const orderFor = (ship: number): Table => {
      const present = this.orders.present(ship);
      return { ...(present?.kind === "stick" ? present : {}), kind: "stick", move: [ahead, left], turn };
    };
    if (!this.orders.give(ships, orderFor)) return;
    this.orders.offerToDropLater(ships, "input");
    this.bench.timeline.play();
  }
}
