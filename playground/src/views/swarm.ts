// Thousands of missiles, and what steering them costs.
import { tablesOf } from "../engine";
import type { Settings } from "../shell/code";
import { choice, group, liveTable } from "../shell/dom";
import { WorldShow } from "../stage/world-show";
import { laws, limitSliders, projectileSettings } from "./projectiles";
import { keySlider, nodesOf, type View, type Workbench } from "./view";

export class Swarm implements View {
  readonly title = "Swarm";
  readonly hint =
    "One batch call steers each volley. The cost is timed round those calls alone, in this browser.";
  readonly firstFile = "swarm.toml";
  readonly show = new WorldShow();
  readonly controls;
  readonly panel;
  private readonly cost = liveTable("Cost", ["", ""]);

  constructor(private readonly bench: Workbench) {
    const law = choice(
      "Law",
      () => laws,
      () => String(tablesOf(bench.document.projectile)[0]?.law ?? "auto"),
      (value) =>
        bench.edit((document) =>
          tablesOf(document.projectile).forEach((projectile) => (projectile.law = value)),
        ),
    );
    this.controls = [
      law,
      ...limitSliders(bench),
      keySlider(bench, "projectile", "volley.count", "In a volley", { min: 20, max: 1000, step: 20 }, 1),
    ];
    this.cost.node.classList.add("figures");
    this.panel = [group("Guidance", this.cost.node), group("Every volley", ...nodesOf(this.controls))];
  }

  settings(): Settings[] {
    return projectileSettings(this.bench.document);
  }

  update(): void {
    const simulation = this.show;
    const flying = simulation.indices("projectile").filter((body) => simulation.isAlive(body)).length;
    this.cost.show([
      { cells: ["Missiles", flying.toLocaleString("en")] },
      { cells: ["A frame", `${simulation.steeringMilliseconds.toFixed(2)} ms`] },
      {
        cells: [
          "A missile",
          `${((simulation.steeringMilliseconds * 1e6) / Math.max(flying, 1)).toFixed(0)} ns`,
        ],
      },
      { cells: ["Hits", simulation.hits.toLocaleString("en")] },
    ]);
  }
}
