// Flying the duel's target. Each turn of the helm, and each decoy, is written into the scenario.
import type { Vector3 } from "three";
import { numberOf, tablesOf, type Table } from "../engine";
import { say } from "../shell/message";
import type { Simulation } from "../stage/simulation";
import { offerToDrop, Stick } from "./inputs";
import { Loan } from "./loan";
import type { Workbench } from "./view";

const hunted = (document: Table): Table | undefined => {
  const targets = tablesOf(document.target);
  return (
    targets.find((each) => each.name === tablesOf(document.projectile)[0]?.target) ??
    targets.find((each) => each.velocity) ??
    targets[0]
  );
};
const motionOf = (document: Table): Table | undefined =>
  tablesOf(hunted(document)?.motion).find((motion) => motion.kind === "helm");
const turnsOf = (document: Table): number[][] => (motionOf(document)?.orders ?? []) as number[][];

/** The pointer's bearing within which the helm is centred, in radians. */
const deadZone = 0.15;

export class DuelHelm {
  readonly stick: Stick;
  private readonly loan = new Loan("duel");

  constructor(
    private readonly bench: Workbench,
    private readonly simulation: Simulation,
  ) {
    this.stick = new Stick(bench, (axes) => this.turn(axes));
  }

  get isTaken(): boolean {
    return motionOf(this.bench.document) !== undefined;
  }

  /** The index of the target's body. */
  get body(): number {
    const { document } = this.bench;
    return this.simulation.indices("target")[tablesOf(document.target).indexOf(hunted(document) ?? {})] ?? 0;
  }

  take(): void {
    if (!hunted(this.bench.document)) return say("This scenario has no target to fly.");
    this.bench.startOver((document) => {
      const [target, projectiles] = [hunted(document) ?? {}, tablesOf(document.projectile)];
      const speed = numberOf(projectiles[0]?.speed) || 100;
      const motion = { kind: "helm", turn_rate: (numberOf(projectiles[0]?.turn_rate) || 50) * 2, orders: [] };
      const keys = {
        ...(target.track ? { track: undefined, position: [speed * 2, 0] } : {}),
        ...(target.velocity ? {} : { velocity: [0, speed * 0.6] }),
        acceleration: undefined,
        motion,
      };
      this.loan.take(document, target, keys, { hadSeeker: projectiles.map(({ seeker }) => Boolean(seeker)) });
      for (const projectile of projectiles) projectile.seeker ??= { cone: 120, choice: "strongest" };
    }, "You have the helm. Every missile has a seeker, which a decoy can fool.");
  }

  tryAgain(): void {
    this.bench.startOver((document) => this.dropInputs(document, -1), "Another try.");
  }

  giveBack(): void {
    this.bench.startOver((document) => {
      const motion = { kind: "dodge", turn_rate: motionOf(document)?.turn_rate };
      this.dropInputs(document, -1);
      const hadSeeker = (this.loan.giveBack(document, hunted(document) ?? {}, { motion }).hadSeeker ??
        []) as boolean[];
      tablesOf(document.projectile).forEach((each, i) => void (hadSeeker[i] === false && delete each.seeker));
    }, "The target flies itself again.");
  }

  steerTowards(direction: Vector3): void {
    const heading = this.simulation.heading(this.body);
    const angle = Math.atan2(heading.clone().cross(direction).z, heading.dot(direction));
    this.stick.move([Math.abs(angle) < deadZone ? 0 : Math.sign(angle), 0]);
  }

  dropDecoy(): void {
    const { name, radius } = this.simulation.world.bodies[this.body];
    const decoy = (appears: number): Table => ({
      dropped_by: name,
      appears,
      lifetime: 4,
      radius,
      signature: 5,
    });
    this.bench.record((document, now) => (document.decoy = [...tablesOf(document.decoy), decoy(now)]), false);
  }

  private turn([turn, climb]: number[]): void {
    const now = this.bench.timeline.now();
    const turns = turnsOf(this.bench.document);
    const [earlier, later] = [turns.filter(([at]) => at < now), turns.filter(([at]) => at > now)];
    const orders = [...earlier, [now, turn, climb], ...later];
    // A turn at this very moment may have begun in the run, which then has to be flown again.
    const replacesNone = orders.length > turns.length;
    if (!this.bench.record((document) => Object.assign(motionOf(document) ?? {}, { orders }), replacesNone))
      return;
    const decoys = tablesOf(this.bench.document.decoy).filter((decoy) => this.isDroppedAfter(decoy, now));
    offerToDrop(later.length + decoys.length, "input", () =>
      this.bench.record((document, time) => this.dropInputs(document, time), false),
    );
  }

  private isDroppedAfter({ dropped_by, on_call, appears }: Table, time: number): boolean {
    return (
      dropped_by === this.simulation.world.bodies[this.body].name && !on_call && numberOf(appears) > time
    );
  }

  private dropInputs(document: Table, after: number): void {
    Object.assign(motionOf(document) ?? {}, { orders: turnsOf(document).filter(([at]) => at <= after) });
    const decoys = tablesOf(document.decoy).filter((decoy) => !this.isDroppedAfter(decoy, after));
    document.decoy = decoys.length > 0 ? decoys : undefined;
  }
}
