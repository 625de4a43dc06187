// Ships with guns, flown by the library's `attack`. The user may fly the first of them against the rest.
import { Box3, Vector3 } from "three";
import { numberOf, tablesOf, type Table } from "../engine";
import { button, element, group, liveTable, row, setText } from "../shell/dom";
import { say } from "../shell/message";
import { swatchOf } from "../stage/palette";
import { WorldShow } from "../stage/world-show";
import { conditionSwitches } from "./conditions";
import { ShipOrders, Stick } from "./inputs";
import { Loan } from "./loan";
import { TablePicker } from "./table-picker";
import { axisOf, nodesOf, type View, type Workbench } from "./view";

const styles = ["duellist", "hit_and_run", "keep_range", "break_off"];
const maxRows = 16;
/** Playing pauses this long after the fight is decided, since only a coasting winner is left to see. */
const secondsAfterWin = 2;
const handsOff = (): Table[] => [{ kind: "manual", at: 0 }];

/** The place among the ships of the one that is flown by hand, or -1. */
const playerIn = (document: Table): number =>
  tablesOf(document.ship).findIndex(({ order }) => tablesOf(order).some(({ kind }) => kind === "manual"));

export class Dogfight implements View {
  readonly title = "Dogfight";
  readonly hint =
    "Choose the enemy's skill, and take the controls: ← → to turn, ↑ for the engine, F or X to fire.";
  readonly firstFile = "dogfight.toml";
  readonly show = new WorldShow();
  readonly controls;
  readonly panel;
  private readonly pilot;
  private readonly stick;
  private readonly orders;
  private readonly offer;
  private readonly pad;
  private readonly loan = new Loan("dogfight");
  private readonly fighters = liveTable("Fighters", ["ship", "hits made", "hit points"]);
  private lastTime = 0;
  private readonly verdict = element("p", { id: "verdict" });

  constructor(private readonly bench: Workbench) {
    const pilot = (this.pilot = new TablePicker(bench, "ship", "Pilot"));
    const switches = conditionSwitches(bench);
    this.orders = new ShipOrders(bench, this.show);
    this.stick = new Stick(bench, (axes) => this.fly(axes));
    this.controls = [pilot, ...switches];
    this.offer = row(button("Take the controls", () => this.take(), "primary"));
    this.pad = element(
      "div",
      { className: "group" },
      row(
        bench.keyboard.button("◀", "Turn left", "arrowleft"),
        bench.keyboard.button("▶", "Turn right", "arrowright"),
        bench.keyboard.button("Engine", "Engine", "arrowup"),
        bench.keyboard.button("Fire", "Fire", "f"),
      ),
      row(
        button("Try again", () => this.tryAgain(), "primary"),
        button("Give them back", () => this.giveBack()),
      ),
    );
    this.panel = [
      this.offer,
      this.pad,
      group("Score", this.verdict, this.fighters.node),
      group(
        "The computer's pilots",
        pilot.node,
        pilot.slider("skill", "Skill", { min: 0, max: 1, step: 0.05 }, 1),
        pilot.choice("style", "Style", styles),
      ),
      group("As in a real game", ...nodesOf(switches)),
    ];
  }

  begin(): void {
    this.stick.reset();
    this.pilot.index = playerIn(this.bench.document) > 0 ? 0 : 1;
  }

  update(): void {
    const { show } = this;
    const ships = show.indices("ship");
    show.player = ships[playerIn(this.bench.document)] ?? -1;
    this.offer.hidden = this.isFlown();
    this.pad.hidden = !this.isFlown();
    this.fighters.show(
      ships.slice(0, maxRows).map((body) => {
        const made = show.events.filter(({ kind, other }) => kind === "struck" && other === body).length;
        const full = show.world.bodies[body].hitPoints;
        const left = full > 0 ? `${show.hitPoints(body)} of ${full}` : "no limit";
        return { cells: [show.nameOf(body), String(made), left], swatch: swatchOf(show.series[body]) };
      }),
    );
    setText(this.verdict, this.outcome() || "No winner yet.");
    const end =
      (show.events.findLast(({ kind }) => kind === "destroyed")?.time ?? Infinity) + secondsAfterWin;
    if (this.outcome() && this.lastTime < end && show.time >= end) this.bench.timeline.play(false);
    this.lastTime = show.time;
  }

  banner(): string {
    const { events, player, time } = this.show;
    const hit = events.findLast(({ kind, body }) => kind === "struck" && body === player);
    return this.outcome() || (hit && time < hit.time + 1 ? "You are hit!" : "");
  }

  /** The fight that is on, since a whole one covers too much ground for its shots to show. */
  focus(): Box3 | undefined {
    const { show } = this;
    const alive = show.indices("ship", "target").filter((body) => show.isAlive(body));
    const gun = tablesOf(tablesOf(this.bench.document.ship).find((ship) => ship.gun)?.gun)[0];
    if (!gun || alive.length === 0) return undefined;
    const margin = new Vector3(1, 1, 0).multiplyScalar((numberOf(gun.speed) * numberOf(gun.lifetime)) / 2);
    return new Box3().setFromPoints(alive.map((body) => show.position(body))).expandByVector(margin);
  }

  isFlown(): boolean {
    return playerIn(this.bench.document) >= 0;
  }

  isHeld(): boolean {
    return this.stick.isHeld;
  }

  keys(held: ReadonlySet<string>, pressed?: string): void {
    if (!this.isFlown()) return void (pressed && say("Take the controls first."));
    this.stick.move([
      axisOf(held, ["arrowright", "d"], ["arrowleft", "a"]),
      axisOf(held, ["arrowdown", "s"], ["arrowup", "w"]),
      axisOf(held, [], ["f", "x"]),
    ]);
  }

  /** Empty while the fight is on. */
  private outcome(): string {
    const { show } = this;
    const kills = show.events.filter(({ kind }) => kind === "destroyed");
    const death = kills.find(({ body }) => body === show.player);
    if (death) return `Shot down by ${show.nameOf(death.other)} at ${death.time.toFixed(2)} s.`;
    const alive = show.indices("ship", "target").filter((body) => show.isAlive(body));
    const sides = new Set(alive.map((body) => show.world.bodies[body].team || `body ${body}`));
    const last = kills.at(-1);
    if (!last || sides.size > 1) return show.step === show.steps ? "Time is up, with no winner." : "";
    const when = `at ${last.time.toFixed(2)} s`;
    if (alive.includes(show.player)) return `You win, ${when}.`;
    if (alive.length === 0) return `A draw, ${when}.`;
    return `${alive.length > 1 ? `Team ${[...sides].join()}` : show.nameOf(alive[0])} wins, ${when}.`;
  }

  private take(): void {
    const ship = tablesOf(this.bench.document.ship).findIndex(({ gun }) => gun);
    if (ship < 0) return say("This scenario has no ship with a gun.");
    this.bench.startOver(
      (document) => this.loan.take(document, tablesOf(document.ship)[ship], { order: handsOff() }),
      "You have the controls. The ship drifts, as in space.",
    );
  }

  private tryAgain(): void {
    this.bench.startOver(
      (document) => (tablesOf(document.ship)[playerIn(document)].order = handsOff()),
      "Another try.",
    );
  }

  private giveBack(): void {
    this.bench.startOver((document) => {
      this.loan.giveBack(document, tablesOf(document.ship)[playerIn(document)], {
        order: { kind: "attack" },
      });
    }, "The computer flies the ship again.");
  }

  private fly([turn, throttle, fire]: number[]): void {
    if (!this.show.isAlive(this.show.player)) return;
    const ships = [playerIn(this.bench.document)];
    const order = {
      kind: "manual",
      turn: turn || undefined,
      throttle: throttle || undefined,
      fire: fire > 0 || undefined,
    };
    if (this.orders.give(ships, () => order)) this.orders.offerToDropLater(ships, "input");
  }
}
