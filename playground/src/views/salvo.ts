// Torpedo spreads: arrange the battle, read the odds, then steer the target through it.
import type { Vector3 } from "three";
import { numberOf, tablesOf, tidy, type Table } from "../engine";
import { button, choice, element, group, liveTable, row, setText, slider } from "../shell/dom";
import type { Grip } from "../stage/pointers";
import { offerToDrop } from "./inputs";
import { placeOf, SalvoBoard, targetsOf } from "./salvo-board";
import { TablePicker } from "./table-picker";
import { axisOf, counted, nodesOf, type View, type Workbench } from "./view";

const piecesOf = (document: Table): Table[] => [
  ...targetsOf(document),
  ...[document.launchers, document.friends, document.islands].flatMap(tablesOf),
];

export class Salvo implements View {
  readonly title = "Salvo";
  readonly hint =
    "Drag ships and islands, or choose one and use the arrow keys on the stage. Solid voyages are hit; dotted ones escape.";
  readonly firstFile = "salvo/crossfire.toml";
  readonly show = new SalvoBoard();
  readonly controls;
  readonly panel;
  private readonly odds = liveTable("Odds", ["", ""]);
  private readonly verdict = element("p", { id: "verdict" });
  private readonly helm;
  private readonly next;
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
    ];
    const launcher = new TablePicker(bench, "launchers", "Launcher");
    const { timeline } = bench;
    this.next = button("", () => (this.show.isRealTime ? timeline.play() : timeline.stepOn()), "primary");
    this.helm = ["Rudder", "Throttle"].map((label, part) =>
      slider(
        label,
        { min: -1, max: 1, step: 0.25 },
        () => this.show.helmAt(this.show.step)[part],
        (value) => this.steer(part, value),
      ),
    );
    this.controls = [...battle, launcher, ...this.helm];
    this.odds.node.classList.add("figures");
    this.panel = [
      group("Odds", this.odds.node),
      group(
        "The battle",
        ...nodesOf(battle),
        launcher.node,
        launcher.slider("torpedoes", "Torpedoes", { min: 0, max: 12, step: 1 }),
        button("Add an island", () => this.addIsland()),
      ),
      group("Steer the first target", ...nodesOf(this.helm), row(this.next, this.verdict)),
    ];
  }

  update(): void {
    const { plan, otherChance } = this.show;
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
    setText(this.verdict, this.fate());
    setText(this.next, this.show.isRealTime ? "Sail on" : "Next turn");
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

  /** Of the ship that the user steers, which is the first target. */
  private fate(): string {
    const { plan, step, steps } = this.show;
    const { hit_targets: struck = [], aground = [] } = plan.turns[step] ?? {};
    const hits = struck.filter((target) => target === 0).length;
    const isAground = aground.includes(0);
    const unhurt = isAground
      ? "She has run aground."
      : step === steps
        ? "She got through."
        : "Afloat so far.";
    const own =
      hits > 0 ? `She has taken ${counted(hits, "hit")}${isAground ? ", and is aground" : ""}.` : unhurt;
    return (
      own + (struck.length > hits ? ` Other ships have taken ${counted(struck.length - hits, "hit")}.` : "")
    );
  }

  private steer(part: number, value: number): void {
    const { show } = this;
    this.bench.timeline.now();
    show.helms.set(show.step, show.helmAt(show.step).with(part, value));
    show.steer();
    this.update();
    const later = (): number[] => [...show.helms.keys()].filter((from) => from > show.step);
    offerToDrop(later().length, "helm order", () => {
      for (const from of later()) show.helms.delete(from);
      show.steer();
    });
  }

  private move({ x, y }: Vector3): void {
    this.bench.edit(
      (document) => (piecesOf(document)[this.piece].position = [tidy(x, 0), tidy(y, 0)]),
      "move",
    );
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
