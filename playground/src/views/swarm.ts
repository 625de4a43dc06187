// Thousands of missiles, and what steering them costs.
import { group, liveTable } from "../shell/dom";
import { WorldShow } from "../stage/world-show";
import { limitSliders } from "./projectiles";
import { TablePicker } from "./table-picker";
import type { View, Workbench } from "./view";

const laws = ["auto", "pursuit", "lead", "intercept", "pn", "zem", "curve"];

export class Swarm implements View {
  readonly title = "Swarm";
  readonly hint =
    "One batch call steers each volley. The cost is timed round those calls alone, in this browser.";
  readonly firstFile = "swarm.toml";
  readonly show = new WorldShow();
  readonly controls;
  readonly panel;
  private readonly cost = liveTable("Cost", ["", ""]);

  constructor(bench: Workbench) {
    const volley = new TablePicker(bench, "projectile", "Volley");
    this.controls = [volley];
    this.cost.node.classList.add("figures");
    this.panel = [
      group("Guidance", this.cost.node),
      group(
        "Tuning",
        volley.node,
        volley.choice("law", "Law", laws),
        ...limitSliders(volley),
        volley.slider("volley.count", "In a volley", { min: 20, max: 1000, step: 20 }, 1),
      ),
    ];
  }

  update(): void {
    const { show } = this;
    const flying = show.indices("projectile").filter((body) => show.isAlive(body)).length;
    const { milliseconds, steps, missileSteps } = show.recentCost();
    const isTimed = flying > 0 && missileSteps > 0;
    this.cost.show([
      { cells: ["Missiles", flying.toLocaleString("en")] },
      { cells: ["A step", isTimed ? `${(milliseconds / steps).toFixed(2)} ms` : "–"] },
      { cells: ["A missile", isTimed ? `${((milliseconds * 1e6) / missileSteps).toFixed(0)} ns` : "–"] },
      { cells: ["Hits", show.hits.toLocaleString("en")] },
    ]);
  }
}
