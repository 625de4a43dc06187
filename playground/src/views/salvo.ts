// Torpedo spreads: arrange the battle, read the odds, then steer the target through it.
import type { Vector3 } from "three";
import { numberOf, tablesOf, tidy, type Table } from "../engine";
import type { Settings } from "../shell/code";
import { button, choice, element, group, liveTable, row, setText, slider } from "../shell/dom";
import type { Grip } from "../stage/stage";
import { placeOf, SalvoBoard, targetsOf } from "./salvo-board";
import { axisOf, keySlider, nodesOf, type View, type Workbench } from "./view";

const piecesOf = (document: Table): Table[] => [
  ...targetsOf(document),
  ...[document.launchers, document.friends, document.islands].flatMap(tablesOf),
];

export class Salvo implements View {
  readonly title = "Salvo";
  readonly hint =
    "Drag ships and islands, or choose one and use the arrow keys on the stage. Solid voyages are hit; dotted ones escape.";
  readonly firstFile = "crossfire.toml";
  readonly show = new SalvoBoard();
  readonly controls;
  readonly panel;
  private readonly odds = liveTable("Odds", ["", ""]);
  private readonly verdict = element("p", { className: "note" });
  private readonly helm;
  private piece = 0;

  constructor(private readonly bench: Workbench) {
    const labels = (): string[] =>
      piecesOf(bench.document).map(
        (piece, i) => `${i + 1}. ${piece.name ?? (piece.radius ? "island" : "ship")}`,
      );
    const battle = [
      choice(
        "Method",
        () => ["coverage", "sectors"],
        () => this.method(),
        (method) => bench.edit((document) => (document.method = method)),
      ),
      choice(
        "Piece",
        labels,
        () => labels()[this.piece] ?? "",
        (label) => (this.piece = labels().indexOf(label)),
      ),
      keySlider(bench, "launchers", "torpedoes", "Torpedoes", { min: 0, max: 12, step: 1 }),
    ];
    this.helm = ["Rudder", "Throttle"].map((label, part) =>
      slider(
        label,
        { min: -1, max: 1, step: 0.25 },
        () => this.helmNow()[part],
        (value) => {
          this.show.steer(this.helmNow().with(part, value));
          this.update();
        },
      ),
    );
    this.controls = [...battle, ...this.helm];
    this.odds.node.classList.add("figures");
    this.panel = [
      group("Odds", this.odds.node),
      group(
        "The battle",
        ...nodesOf(battle),
        button("Add an island", () => this.addIsland()),
      ),
      group(
        "Steer the target",
        ...nodesOf(this.helm),
        row(
          button("Next turn", () => bench.timeline.stepOn(), "primary"),
          this.verdict,
        ),
      ),
    ];
  }

  settings(): Settings[] {
    const fields = [
      "position",
      "speed",
      "max_speed",
      "acceleration",
      "deceleration",
      "turn_rate",
      "length",
      "beam",
    ];
    const launchers = tablesOf(this.bench.document.launchers).map((from, i) => ({
      type: "Launcher",
      name: `launcher${i + 1}`,
      from,
      fields: ["position", "speed", "range", "torpedoes", "arming_distance", "fan"],
      flat: true,
    }));
    return [
      { type: "Warship", name: "target", from: targetsOf(this.bench.document)[0] ?? {}, fields, flat: true },
      ...launchers,
    ];
  }

  update(): void {
    const { plan, otherChance, step, steps } = this.show;
    const percent = (share: number): string => `${(share * 100).toFixed(0)}%`;
    this.odds.show([
      { cells: ["Chance of a hit", percent(plan.chance)] },
      {
        cells: [
          this.method() === "sectors" ? "With coverage" : "With the classic sectors",
          percent(otherChance),
        ],
      },
      { cells: ["Expected hits", plan.expected_hits.toFixed(2)] },
      {
        cells: plan.reason
          ? ["Holding fire", plan.reason.replaceAll("_", " ")]
          : ["Torpedoes fired", String(plan.shots.length)],
      },
    ]);
    const hits = plan.turns[step]?.hits.length ?? 0;
    setText(
      this.verdict,
      hits > 0
        ? `Hit ${hits === 1 ? "once" : `${hits} times`}.`
        : step === steps
          ? "She got through."
          : "Afloat so far.",
    );
    for (const control of this.helm) control.refresh();
  }

  keys(held: ReadonlySet<string>, pressed?: string): void {
    const [x, y] = [axisOf(held, ["arrowleft"], ["arrowright"]), axisOf(held, ["arrowdown"], ["arrowup"])];
    const piece = piecesOf(this.bench.document)[this.piece];
    const stride = (this.show.bounds.max.x - this.show.bounds.min.x) / 40;
    if (pressed && piece && (x !== 0 || y !== 0))
      this.move(placeOf(piece).add({ x: x * stride, y: y * stride, z: 0 }));
  }

  press(place: Vector3, pixel: number): Grip | undefined {
    const pieces = piecesOf(this.bench.document);
    const index = pieces.findIndex(
      (piece) => placeOf(piece).distanceTo(place) < numberOf(piece.radius) + 18 * pixel,
    );
    if (index < 0) return undefined;
    this.piece = index;
    this.bench.timeline.replay(false);
    const offset = placeOf(pieces[index]).sub(place);
    return (now) => void (now && this.move(now.add(offset)));
  }

  private method(): string {
    return String(this.bench.document.method ?? "coverage");
  }

  private helmNow(): number[] {
    return this.show.helms[Math.min(this.show.step, this.show.helms.length - 1)] ?? [0, 0];
  }

  private move({ x, y }: Vector3): void {
    this.bench.edit((document) => (piecesOf(document)[this.piece].position = [tidy(x, 0), tidy(y, 0)]));
  }

  private addIsland(): void {
    this.piece = piecesOf(this.bench.document).length;
    this.bench.edit((document) => {
      const [from, to] = [placeOf(tablesOf(document.launchers)[0]), placeOf(targetsOf(document)[0])];
      const radius = tidy(from.distanceTo(to) / 14, 0);
      const { x, y } = from.lerp(to, 0.4).addScalar(radius * tablesOf(document.islands).length);
      document.islands = [...tablesOf(document.islands), { position: [tidy(x, 0), tidy(y, 0)], radius }];
    });
  }
}
