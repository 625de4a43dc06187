// Every law against one target, which the user may fly.
import { Box3, Vector3 } from "three";
import { button, element, group, liveTable, row, setText, type TableRow } from "../shell/dom";
import { say } from "../shell/message";
import { swatchOf } from "../stage/palette";
import type { WorldEvent } from "../stage/simulation";
import type { Grip } from "../stage/pointers";
import { WorldShow } from "../stage/world-show";
import { conditionSwitches } from "./conditions";
import { CurveEditor } from "./curve-editor";
import { DuelHelm } from "./duel-helm";
import { limitSliders } from "./projectiles";
import { TablePicker } from "./table-picker";
import { axisOf, counted, nodesOf, type View, type Workbench } from "./view";

const maxRows = 40;
/** How much of its flight shows round a target that the user flies. */
const secondsInView = 11;
/** How long the news of a hit stays. */
const bannerSeconds = 3;

export class Duel implements View {
  readonly title = "Duel";
  readonly hint =
    "Take the helm and try to survive: ← → or the pointer to turn, ↑ ↓ to climb, X for a decoy.";
  readonly firstFile = "duel.toml";
  readonly show = new WorldShow();
  readonly controls;
  readonly panel;
  private readonly helm;
  private readonly missile;
  private readonly offer;
  private readonly pad;
  private readonly score = liveTable("Score", ["missile", "state", "time"]);
  private readonly verdict = element("p", { id: "verdict" });
  private readonly caveat = element(
    "p",
    { className: "note" },
    "* The curve law ignores the turn rate, so its hits do not count.",
  );
  private pointer?: Vector3;

  constructor(bench: Workbench) {
    const helm = (this.helm = new DuelHelm(bench, this.show));
    const missile = (this.missile = new TablePicker(bench, "projectile", "Missile"));
    const switches = conditionSwitches(bench);
    const curve = new CurveEditor(bench);
    this.controls = [missile, ...switches, curve];
    this.offer = row(button("Take the helm", () => helm.take(), "primary"));
    this.pad = element(
      "div",
      { className: "group" },
      row(
        bench.keyboard.button("◀", "Turn left", "arrowleft"),
        bench.keyboard.button("▶", "Turn right", "arrowright"),
        bench.keyboard.button("Decoy", "Drop decoy", "x"),
      ),
      row(
        button("Try again", () => helm.tryAgain(), "primary"),
        button("Give it back", () => helm.giveBack()),
      ),
    );
    this.panel = [
      this.offer,
      this.pad,
      group("Score", this.verdict, this.score.node, this.caveat),
      group("As in a real game", ...nodesOf(switches)),
      group(
        "Tuning",
        missile.node,
        ...limitSliders(missile),
        missile.slider("feel.reaction_delay", "Reaction", { min: 0, max: 2, step: 0.05, unit: " s" }),
        missile.slider("feel.error_distance", "Aim error", { min: 0, max: 20, step: 0.5 }),
        missile.slider("feel.weave", "Weave", { min: 0, max: 45, step: 1, unit: "°" }),
      ),
      curve.node,
    ];
  }

  begin(): void {
    this.helm.stick.reset();
    if (!this.helm.isTaken) this.missile.index = 0;
  }

  update(): void {
    const { show, helm } = this;
    const missiles = show.indices("projectile");
    show.player = helm.isTaken ? helm.body : -1;
    this.offer.hidden = helm.isTaken;
    this.pad.hidden = !helm.isTaken;
    this.caveat.hidden = !missiles.some((body) => show.world.bodies[body].ignoresTurnRate);
    this.score.show(missiles.slice(0, maxRows).map((body) => this.rowOf(body)));
    setText(this.verdict, helm.isTaken ? this.verdictAtHelm() : this.verdictOnLaws());
    if (this.pointer && helm.isTaken) helm.steerTowards(this.pointer);
  }

  banner(): string {
    if (!this.helm.isTaken) return "";
    if (this.isOver()) return this.verdictAtHelm();
    const hit = this.hitsOnPlayer().at(-1);
    if (!hit || this.show.time > hit.time + bannerSeconds) return "";
    return `Hit by ${this.show.nameOf(hit.body)}${this.isFair(hit) ? "!" : ", which does not count."}`;
  }

  focus(): Box3 | undefined {
    if (!this.helm.isTaken) return undefined;
    const size = new Vector3(1, 1, 0).multiplyScalar(this.show.speed(this.helm.body) * secondsInView);
    return new Box3().setFromCenterAndSize(this.show.position(this.helm.body), size);
  }

  isFlown(): boolean {
    return this.helm.isTaken;
  }

  isHeld(): boolean {
    return this.helm.stick.isHeld || this.pointer !== undefined;
  }

  keys(held: ReadonlySet<string>, pressed?: string): void {
    if (!this.helm.isTaken) return void (pressed && say("Take the helm first."));
    if (pressed === "x") this.helm.dropDecoy();
    this.helm.stick.move([
      axisOf(held, ["arrowright", "d"], ["arrowleft", "a"]),
      axisOf(held, ["arrowdown", "s"], ["arrowup", "w"]),
    ]);
  }

  press(place: Vector3): Grip | undefined {
    if (!this.helm.isTaken) return undefined;
    // Kept relative to the target, which the camera follows.
    const grip: Grip = (now) => {
      this.pointer = now?.clone().sub(this.show.position(this.helm.body));
      if (!now) this.helm.stick.move([0, 0]);
    };
    grip(place);
    return grip;
  }

  private endOf(missile: number): WorldEvent | undefined {
    if (this.show.isAlive(missile)) return undefined;
    return this.show.events.findLast(
      ({ body, kind }) => body === missile && /^(hit|crash|expired)$/.test(kind),
    );
  }

  private isFooled({ other }: WorldEvent): boolean {
    return this.show.world.bodies[other]?.kind === "decoy";
  }

  private isFair({ body }: WorldEvent): boolean {
    return !this.show.world.bodies[body].ignoresTurnRate;
  }

  private isOver(): boolean {
    return (
      this.show.step === this.show.steps || this.show.indices("projectile").every((body) => this.endOf(body))
    );
  }

  private hitsOnPlayer(): WorldEvent[] {
    const player = this.helm.body;
    return this.show.events.filter(({ kind, other }) => kind === "hit" && other === player);
  }

  private rowOf(body: number): TableRow {
    const { show } = this;
    const end = this.endOf(body);
    const toGo = show.mark(body, "aim")?.numbers[0];
    const ended = end?.kind === "hit" ? (this.isFooled(end) ? "✗ fooled" : "✓ hit") : end && `✗ ${end.kind}`;
    const state = ended ?? show.mark(body, "state")?.label ?? (show.isAlive(body) ? "chasing" : "waiting");
    const time = end ? `${end.time.toFixed(2)} s` : toGo === undefined ? "" : `${toGo.toFixed(1)} s to go`;
    const name = show.nameOf(body) + (show.world.bodies[body].ignoresTurnRate ? " *" : "");
    return { cells: [name, state, time], swatch: swatchOf(show.series[body]) };
  }

  private verdictAtHelm(): string {
    const hits = this.hitsOnPlayer().filter((hit) => this.isFair(hit));
    if (hits.length === 0) return this.isOver() ? "You survived." : "You are alive.";
    const [{ body, time }] = hits;
    return `You took ${counted(hits.length, "hit")}, the first from ${this.show.nameOf(body)} at ${time.toFixed(2)} s.`;
  }

  private verdictOnLaws(): string {
    const { show } = this;
    const hits = show.events.filter((event) => event.kind === "hit" && !this.isFooled(event));
    const fair = hits.filter((hit) => this.isFair(hit));
    const missiles = show.indices("projectile").length;
    if (hits.length === 0) return this.isOver() ? "The target wins: nothing hit it." : "No hit yet.";
    const tally = `${counted(hits.length, "hit")} from ${counted(missiles, "missile")}.`;
    if (fair.length === 0) return `${this.isOver() ? "No winner" : "No winner yet"}: ${tally}`;
    const time = fair[0].time.toFixed(2);
    const first = fair.filter((hit) => hit.time.toFixed(2) === time).map(({ body }) => show.nameOf(body));
    const winners = first.length > 3 ? `${first.length} missiles` : first.join(" and ");
    return `${winners} ${first.length > 1 ? "tie" : "wins"}, at ${time} s. ${tally}`;
  }
}
