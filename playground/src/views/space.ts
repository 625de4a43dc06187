// Ships under orders. Each order given is written into the scenario, to take over at the time it was given.
import { Box3, Vector3 } from "three";
import { InputError, numberOf, type Table } from "../engine";
import { button, choice, type Control, group, liveTable } from "../shell/dom";
import { say } from "../shell/message";
import { swatchOf } from "../stage/palette";
import { WorldShow } from "../stage/world-show";
import { ShipOrders } from "./inputs";
import { type Aim, describeOrder, orderMakers, type Rehearsal, rehearse } from "./space-orders";
import { TablePicker } from "./table-picker";
import { nodesOf, type View, type Workbench } from "./view";

const bodyKinds = ["target", "planet", "ship", "obstacle"];
/** How near to a body a click must be. */
const reachPixels = 16;
/** How much of the whole scene shows round the chosen ship. */
const cameraShares: Record<string, number> = {
  "the whole flight": 0,
  "follows it": 0.15,
  "follows it closely": 0.025,
};

/** How the log words an event: alone, and before the name of another body. */
const eventWords: Record<string, [string, string]> = {
  arrived: ["arrives", "arrives at"],
  crash: ["crashes", "crashes into"],
  unreachable: ["finds no way", "finds no way to"],
  stuck: ["is stuck", "is stuck at"],
  waypoint: ["passes a waypoint", "passes"],
  collision_warning: ["may collide", "may collide with"],
};
const wordsFor = (kind: string, hasOther: boolean): string =>
  eventWords[kind]?.[Number(hasOther)] ?? kind.replaceAll("_", " ");

export class Space implements View {
  readonly title = "Space";
  readonly hint =
    "Choose an order, then click a body or an empty place. Dashes show the plan, and orange its burns.";
  readonly firstFile = "gravity/orders.toml";
  readonly show = new WorldShow();
  readonly controls;
  readonly panel;
  private readonly picker;
  private readonly orders;
  private readonly fleet = liveTable("Ships", ["ship", "doing", "speed"]);
  private readonly log = liveTable("Events", ["time", "event"]);
  private readonly chosen = { order: "", target: "", camera: "" };

  constructor(private readonly bench: Workbench) {
    const list = (label: string, key: keyof Space["chosen"], options: () => string[]): Control =>
      choice(
        label,
        options,
        () =>
          options().includes(this.chosen[key]) ? this.chosen[key] : (this.chosen[key] = options()[0] ?? ""),
        (value) => (this.chosen[key] = value),
      );
    const ship = (this.picker = new TablePicker(bench, "ship", "Ship", { offersAll: false }));
    this.orders = new ShipOrders(bench, this.show);
    this.controls = [
      ship,
      list("Order", "order", () => Object.keys(orderMakers)),
      list("Target", "target", () =>
        this.show
          .indices(...bodyKinds)
          .filter((body) => body !== this.show.indices("ship")[ship.index])
          .map((body) => this.show.nameOf(body)),
      ),
    ];
    const camera = list("Camera", "camera", () => Object.keys(cameraShares));
    const pickers = nodesOf(this.controls);
    this.controls.push(camera);
    const give = (): void => {
      const target = this.show.world.bodies.findIndex(({ name }) => name === this.chosen.target);
      if (target < 0) say("There is no other body here. Click a place to go to.");
      else this.order(target);
    };
    this.panel = [
      group("Orders", ...pickers, button("Give the order", give, "primary")),
      group(
        "The chosen ship",
        camera.node,
        ship.slider("acceleration", "Thrust", { min: 1, max: 80, step: 1 }),
        ship.slider("turn_rate", "Turn rate", { min: 5, max: 180, step: 1, unit: "°/s" }),
      ),
      group("Ships", this.fleet.node),
      group("Log", this.log.node),
    ];
  }

  begin(): void {
    this.picker.index = 0;
    this.chosen.camera = "";
  }

  focus(): Box3 | undefined {
    const [ship, share] = [this.show.indices("ship")[this.picker.index], cameraShares[this.chosen.camera]];
    if (ship === undefined || !share) return undefined;
    const size = new Vector3(1, 1, 0).multiplyScalar(
      this.show.bounds.getSize(new Vector3()).length() * share,
    );
    return new Box3().setFromCenterAndSize(this.show.position(ship), size);
  }

  update(): void {
    const { show } = this;
    const stateOf = (body: number): string =>
      show.isAlive(body) ? (show.mark(body, "state")?.label ?? "") : "lost";
    this.fleet.show(
      show
        .indices("ship")
        .slice(0, 12)
        .map((body) => ({
          cells: [show.nameOf(body), stateOf(body), show.speed(body).toFixed(1)],
          swatch: swatchOf(show.series[body]),
        })),
    );
    this.log.show(
      show.events.slice(-6).map(({ time, body, kind, other }) => ({
        cells: [
          `${time.toFixed(1)} s`,
          `${show.nameOf(body)} ${wordsFor(kind, other >= 0)} ${show.nameOf(other)}`,
        ],
      })),
    );
  }

  click(place: Vector3, pixel: number): void {
    const { show } = this;
    const gap = (body: number): number =>
      show.position(body).distanceTo(place) - show.world.bodies[body].radius;
    const near = show
      .indices(...bodyKinds)
      .filter((body) => show.isAlive(body) && gap(body) < reachPixels * pixel);
    this.order(near.sort((a, b) => gap(a) - gap(b))[0], place);
  }

  private order(body: number | undefined, place?: Vector3): void {
    const { show, bench } = this;
    const now = bench.timeline.now();
    const index = this.picker.index;
    const ship = show.indices("ship")[index];
    if (ship === undefined || body === ship) return say("Choose a ship, and something else for it to go to.");
    const gone = [ship, body].find((each) => each !== undefined && !show.isAlive(each));
    if (gone !== undefined) return say(`Not done: ${show.nameOf(gone)} is not there at this time.`);
    const aim: Aim = { ship, body, place: place ?? show.position(body ?? ship) };
    const order = orderMakers[this.chosen.order](show, aim);
    if (typeof order === "string") return say(`Not done: ${order}`);
    try {
      const trial = structuredClone(bench.document);
      this.consider(
        aim,
        order,
        rehearse(bench.text, trial, show, index, this.orders.insert(trial, index, order, now)),
      );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      say(`Not done: ${error.cause}`);
    }
  }

  /** Gives an order that turns out well, and asks about one that does not. */
  private consider({ ship, body }: Aim, order: Table, { events, end }: Rehearsal): void {
    const { show, bench } = this;
    const ships = [this.picker.index];
    const name = `${show.nameOf(ship)}: ${describeOrder(order)}`;
    const give = (news: string): void => {
      const given = bench.record((document, now) => {
        this.orders.insert(document, ships[0], order, now);
        document.duration = Math.max(numberOf(document.duration), Math.ceil(end));
      });
      if (!given) return;
      this.orders.offerToDropLater(ships, "order", news);
      bench.timeline.play();
    };
    const rams =
      order.kind === "intercept" && body !== undefined && show.world.bodies[body].kind !== "planet";
    const crash = events.find(({ kind, other }) => kind === "crash" && !(rams && other === body));
    const arrival = events.find(({ kind }) => kind === "arrived");
    const fails = !arrival && events.some(({ kind }) => kind === "unreachable" || kind === "invalid");
    if (!crash && !fails) {
      const outlook = arrival
        ? `It arrives at ${arrival.time.toFixed(1)} s.`
        : `It is still under way at ${end.toFixed(0)} s.`;
      return give(`${name}. ${outlook}`);
    }
    const trouble = crash
      ? `It would crash into ${show.nameOf(crash.other)} at ${crash.time.toFixed(1)} s.`
      : "The autopilot finds no way to do it.";
    say(
      `Not done: ${name}. ${trouble}`,
      button("Give it anyway", () => give(`${name}.`)),
    );
  }
}
