// Every law against one target, which the user may fly. Each turn of the helm is written into the scenario.
import { Box3, Vector3 } from "three";
import { numberOf, tablesOf, tidy, type Table } from "../engine";
import type { Settings } from "../shell/code";
import { button, element, group, holdButton, liveTable, row, setText } from "../shell/dom";
import { WorldShow } from "../stage/world-show";
import { swatchOf } from "../stage/palette";
import type { Grip } from "../stage/stage";
import { CurveEditor } from "./curve-editor";
import { limitSliders, projectileSettings } from "./projectiles";
import { axisOf, keySlider, nodesOf, type View, type Workbench } from "./view";

const hunted = (document: Table): Table | undefined => {
  const targets = tablesOf(document.target);
  return (
    targets.find((each) => each.name === tablesOf(document.projectile)[0]?.target) ??
    targets.find((each) => each.velocity) ??
    targets[0]
  );
};
const helmOf = (document: Table): Table | undefined =>
  tablesOf(hunted(document)?.motion).find((motion) => motion.kind === "helm");

export class Duel implements View {
  readonly title = "Duel";
  readonly hint =
    "Take the helm and try to survive: ← → or the pointer to turn, ↑ ↓ to climb, X for a decoy.";
  readonly firstFile = "duel.toml";
  readonly show = new WorldShow();
  readonly controls;
  readonly panel;
  private readonly score = liveTable("Score", ["missile", "state", "time"]);
  private readonly verdict = element("p", { className: "note" });
  private pointer?: Vector3;

  constructor(private readonly bench: Workbench) {
    const sliders = [
      ...limitSliders(bench),
      keySlider(bench, "projectile", "feel.reaction_delay", "Reaction", {
        min: 0,
        max: 2,
        step: 0.05,
        unit: " s",
      }),
      keySlider(bench, "projectile", "feel.error_distance", "Aim error", { min: 0, max: 20, step: 0.5 }),
      keySlider(bench, "projectile", "feel.weave", "Weave", { min: 0, max: 45, step: 1, unit: "°" }),
    ];
    const curve = new CurveEditor(bench);
    this.controls = [...sliders, curve];
    const helm = row(
      button("Take the helm", () => this.takeHelm(), "primary"),
      holdButton("◀", "Turn left", (held) => this.steer(Number(held), 0)),
      holdButton("▶", "Turn right", (held) => this.steer(-Number(held), 0)),
      button("Drop decoy", () => this.dropDecoy()),
    );
    this.panel = [
      helm,
      group("Score", this.score.node, this.verdict),
      group("Every missile", ...nodesOf(sliders)),
      curve.node,
    ];
  }

  settings(): Settings[] {
    return projectileSettings(this.bench.document);
  }

  update(): void {
    const simulation = this.show;
    const missiles = simulation.indices("projectile").slice(0, 40);
    const ends = missiles.map((body) =>
      simulation.events.findLast(
        (event) => event.body === body && ["hit", "crash", "expired"].includes(event.kind),
      ),
    );
    const fooled = (other: number): boolean => simulation.world.bodies[other]?.kind === "decoy";
    this.score.show(
      missiles.map((body, i) => {
        const end = simulation.isAlive(body) ? undefined : ends[i];
        const toGo = simulation.mark(body, "aim")?.numbers[0];
        const ended =
          end?.kind === "hit" ? (fooled(end.other) ? "✗ fooled" : "✓ hit") : end && `✗ ${end.kind}`;
        const state =
          ended ??
          simulation.mark(body, "state")?.label ??
          (simulation.isAlive(body) ? "chasing" : "waiting");
        const time = end
          ? `${end.time.toFixed(2)} s`
          : toGo === undefined
            ? ""
            : `${toGo.toFixed(1)} s to go`;
        return {
          cells: [simulation.world.bodies[body].name, state, time],
          swatch: swatchOf(simulation.series[body]),
        };
      }),
    );
    const hits = simulation.events.filter((event) => event.kind === "hit" && !fooled(event.other)).length;
    const over = simulation.step === simulation.steps && helmOf(this.bench.document);
    setText(
      this.verdict,
      over && hits === 0
        ? "You survived."
        : `${hits} ${hits === 1 ? "hit" : "hits"} from ${missiles.length} launched.`,
    );
    if (this.pointer) this.steerTowards(this.pointer);
  }

  focus(): Box3 | undefined {
    if (!helmOf(this.bench.document)) return undefined;
    const centre = this.show.position(this.target());
    return new Box3().setFromCenterAndSize(
      centre,
      new Vector3(1, 1, 0).multiplyScalar(this.show.speed(this.target()) * 11),
    );
  }

  keys(held: ReadonlySet<string>, pressed?: string): void {
    if (pressed === "x") this.dropDecoy();
    else
      this.steer(
        axisOf(held, ["arrowright", "d"], ["arrowleft", "a"]),
        axisOf(held, ["arrowdown", "s"], ["arrowup", "w"]),
      );
  }

  press(place: Vector3): Grip | undefined {
    if (!helmOf(this.bench.document)) return undefined;
    // Kept relative to the target, which the camera follows.
    const grip: Grip = (now) => {
      this.pointer = now?.clone().sub(this.show.position(this.target()));
      if (!now) this.steer(0, 0);
    };
    grip(place);
    return grip;
  }

  private target(): number {
    return Math.max(tablesOf(this.bench.document.target).indexOf(hunted(this.bench.document) ?? {}), 0);
  }

  private takeHelm(): void {
    if (!hunted(this.bench.document)) return this.bench.say("This scenario has no target to fly.");
    this.bench.edit((document) => {
      const target = hunted(document) ?? {};
      const speed = numberOf(tablesOf(document.projectile)[0]?.speed, 100);
      const turnRate = numberOf(tablesOf(document.projectile)[0]?.turn_rate, 50);
      if (target.track) Object.assign(target, { track: undefined, position: [speed * 2, 0] });
      Object.assign(target, { velocity: target.velocity ?? [0, speed * 0.6], acceleration: undefined });
      target.motion = { kind: "helm", turn_rate: turnRate * 2, orders: [] };
      document.decoy = undefined;
      for (const projectile of tablesOf(document.projectile))
        projectile.seeker ??= { cone: 120, choice: "strongest" };
    });
    this.bench.timeline.replay();
    document.getElementById("stage")?.focus();
  }

  private steerTowards(direction: Vector3): void {
    const heading = this.show.heading(this.target());
    const angle = Math.atan2(heading.clone().cross(direction).z, heading.dot(direction));
    this.steer(Math.abs(angle) < 0.15 ? 0 : Math.sign(angle), 0);
  }

  private steer(turn: number, climb: number): void {
    const helm = helmOf(this.bench.document);
    if (!helm) return;
    const time = tidy(this.show.time, 4);
    const orders = (helm.orders ?? []) as number[][];
    const [, turnNow = 0, climbNow = 0] = orders.findLast(([at]) => at <= time) ?? [];
    if (turn === turnNow && climb === climbNow) return;
    this.bench.edit((document) =>
      Object.assign(helmOf(document) ?? {}, {
        orders: [...orders.filter(([at]) => at < time), [time, turn, climb]],
      }),
    );
  }

  private dropDecoy(): void {
    if (!helmOf(this.bench.document)) return this.bench.say("Take the helm first.");
    const droppedBy = this.show.world.bodies[this.target()];
    this.bench.edit((document) => {
      const decoy = {
        dropped_by: droppedBy.name,
        appears: tidy(this.show.time, 4),
        lifetime: 4,
        radius: droppedBy.radius,
        signature: 5,
      };
      document.decoy = [...tablesOf(document.decoy), decoy];
    });
  }
}
