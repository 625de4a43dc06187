// Ships under orders. Each order given is written into the scenario, to take over at the time it was given.
import type { Vector3 } from "three";
import { numberOf, tablesOf, tidy, type Table } from "../engine";
import type { Settings } from "../shell/code";
import { button, choice, group, liveTable } from "../shell/dom";
import { WorldShow } from "../stage/world-show";
import { swatchOf } from "../stage/palette";
import { keySlider, nodesOf, type View, type Workbench } from "./view";

const orders = ["rendezvous", "intercept", "broadside", "orbit", "slingshot", "flee"];

export class Space implements View {
  readonly title = "Space";
  readonly hint =
    "Choose an order, then click a body or an empty place. Dashes show the plan, and orange its burns.";
  readonly firstFile = "orders.toml";
  readonly show = new WorldShow();
  readonly controls;
  readonly panel;
  private readonly fleet = liveTable("Ships", ["ship", "doing", "speed"]);
  private readonly log = liveTable("Events", ["time", "event"]);
  private chosen = { ship: "", order: orders[0], target: "" };

  constructor(private readonly bench: Workbench) {
    const picker = (
      label: string,
      key: "ship" | "order" | "target",
      options: () => string[],
    ): ReturnType<typeof choice> =>
      choice(
        label,
        options,
        () =>
          options().includes(this.chosen[key]) ? this.chosen[key] : (this.chosen[key] = options()[0] ?? ""),
        (value) => (this.chosen[key] = value),
      );
    const pickers = [
      picker("Ship", "ship", () => this.names("ship")),
      picker("Order", "order", () => orders),
      picker("Target", "target", () => this.names("target", "planet", "ship")),
    ];
    const sliders = [
      keySlider(bench, "ship", "acceleration", "Thrust", { min: 1, max: 80, step: 1 }),
      keySlider(bench, "ship", "turn_rate", "Turn rate", { min: 5, max: 180, step: 1, unit: "°/s" }),
    ];
    this.controls = [...pickers, ...sliders];
    const give = button("Give the order", () => this.order(this.bodyNamed(this.chosen.target)), "primary");
    this.panel = [
      group("Orders", ...nodesOf(pickers), give),
      group("Ships", this.fleet.node, ...nodesOf(sliders)),
      group("Log", this.log.node),
    ];
  }

  settings(): Settings[] {
    const fields =
      "position velocity heading acceleration turn_rate turn_acceleration reverse_acceleration side_acceleration max_speed drag light_speed radius";
    return [
      {
        type: "Craft",
        name: "craft",
        from: tablesOf(this.bench.document.ship)[0] ?? {},
        fields: fields.split(" "),
      },
    ];
  }

  update(): void {
    const simulation = this.show;
    const name = (body: number): string => simulation.world.bodies[body]?.name ?? "";
    this.fleet.show(
      simulation
        .indices("ship")
        .slice(0, 12)
        .map((body) => ({
          cells: [
            name(body),
            simulation.isAlive(body) ? (simulation.mark(body, "state")?.label ?? "") : "lost",
            simulation.speed(body).toFixed(1),
          ],
          swatch: swatchOf(simulation.series[body]),
        })),
    );
    this.log.show(
      simulation.events.slice(-6).map((event) => ({
        cells: [`${event.time.toFixed(1)} s`, `${name(event.body)} ${event.kind} ${name(event.other)}`],
      })),
    );
  }

  click(place: Vector3, pixel: number): void {
    const simulation = this.show;
    const under = simulation
      .indices("target", "ship", "planet")
      .find(
        (body) =>
          simulation.position(body).distanceTo(place) < simulation.world.bodies[body].radius + 16 * pixel,
      );
    this.order(under, place);
  }

  private names(...kinds: string[]): string[] {
    return this.show.indices(...kinds).map((body) => this.show.world.bodies[body].name);
  }

  private bodyNamed(name: string): number {
    return this.show.world.bodies.findIndex((body) => body.name === name);
  }

  /** The order's keys, or why it cannot be given. */
  private orderFor(ship: number, body: number | undefined, place: Vector3): Table | string {
    const simulation = this.show;
    const kind = this.chosen.order;
    const target = body === undefined ? undefined : simulation.world.bodies[body];
    const point = [tidy(place.x, 0), tidy(place.y, 0)];
    const planets = simulation.indices("planet");
    if (kind === "orbit") {
      const planet = target?.kind === "planet" ? body : planets[0];
      if (planet === undefined) return "There is no planet to orbit.";
      const { name, radius } = simulation.world.bodies[planet];
      return {
        kind,
        target: name,
        radius: tidy(Math.max(simulation.position(planet).distanceTo(place), radius * 1.6), 0),
      };
    }
    if (kind === "slingshot") {
      const planet = planets.find((each) => simulation.speed(each) > 0);
      if (planet === undefined) return "A slingshot needs a moving planet.";
      return {
        kind,
        planet: simulation.world.bodies[planet].name,
        ...(target ? { target: target.name } : { point }),
        distance: 20,
        deadline: 600,
      };
    }
    if (!target)
      return kind === "rendezvous"
        ? { kind: "arrive", point }
        : `Click a body to ${kind === "flee" ? "flee from" : "attack"}.`;
    const clear = target.radius + simulation.world.bodies[ship].radius;
    if (kind === "rendezvous") return { kind, target: target.name, distance: clear * 1.5 + 10, speed: 1 };
    return kind === "broadside"
      ? { kind, target: target.name, range: clear + 300 }
      : { kind, target: target.name };
  }

  private order(body: number | undefined, place?: Vector3): void {
    const simulation = this.show;
    const ship = this.bodyNamed(this.chosen.ship);
    if (ship < 0 || body === ship)
      return this.bench.say("Choose a ship, and something else for it to go to.");
    const order = this.orderFor(ship, body, place ?? simulation.position(body ?? ship));
    if (typeof order === "string") return this.bench.say(order);
    const at = tidy(simulation.time, 4);
    this.bench.edit((document) => {
      const table = tablesOf(document.ship)[simulation.indices("ship").indexOf(ship)];
      table.order = [
        ...tablesOf(table.order).filter((each, i) => (i === 0 || "at" in each) && numberOf(each.at) < at),
        { ...order, at },
      ];
      document.duration = Math.max(
        numberOf(document.duration),
        Math.ceil(at) + (order.kind === "slingshot" ? 600 : 200),
      );
    });
    this.bench.say(`${this.chosen.ship}: ${order.kind}`);
    this.bench.timeline.play();
  }
}
