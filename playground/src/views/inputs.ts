// What the views share for writing a user's inputs into the scenario. An input acts now, and erases nothing later.
import { numberOf, tablesOf, type Table } from "../engine";
import { button } from "../shell/dom";
import { say } from "../shell/message";
import type { Simulation } from "../stage/simulation";
import { counted, type Workbench } from "./view";

/** The axes that a user holds, by keys, buttons or pointer. Only a change of them is an input. */
export class Stick {
  private axes: number[] = [];
  private movedAt = -1;

  constructor(
    private readonly bench: Workbench,
    private readonly write: (axes: number[]) => void,
  ) {}

  get isHeld(): boolean {
    return this.axes.some((axis) => axis !== 0);
  }

  reset(): void {
    this.axes = [];
  }

  move(axes: number[]): void {
    if (axes.every((axis, i) => axis === (this.axes[i] ?? 0))) return;
    const { timeline } = this.bench;
    const releases = axes.some((axis, i) => axis === 0 && this.axes[i]);
    // The shortest tap still lasts a step.
    if (releases && timeline.now() === this.movedAt) timeline.skipStep();
    this.axes = axes;
    this.movedAt = timeline.now();
    this.write(axes);
  }
}

/** Says that inputs from an earlier flight are still to come, and offers to drop them. */
export function offerToDrop(count: number, noun: string, drop: () => void, news = ""): void {
  if (count === 0) return void (news && say(news));
  const kept = `${counted(count, `later ${noun}`)} ${count === 1 ? "is" : "are"} kept, and will take over in turn.`;
  say(`${news} ${kept}`.trim(), button(count === 1 ? "Drop it" : "Drop them", drop));
}

/** The orders of a scenario's ships, known by their place in its list. */
export class ShipOrders {
  constructor(
    private readonly bench: Workbench,
    private readonly simulation: Simulation,
  ) {}

  /** The one that a ship is following. */
  present(ship: number): Table | undefined {
    return tablesOf(tablesOf(this.bench.document.ship)[ship].order)[Math.max(this.begun(ship) - 1, 0)];
  }

  /** Puts an order after those that have begun, in place of any given at the same moment. Returns its place. */
  insert(document: Table, ship: number, order: Table, now: number): number {
    const table = tablesOf(document.ship)[ship];
    const [orders, begun] = [tablesOf(table.order), this.begun(ship)];
    const later = orders.slice(orders[begun]?.at === now ? begun + 1 : begun);
    // One that is overdue waits behind another, and times must not fall.
    for (const each of later) if (numberOf(each.at, now) < now) each.at = now;
    table.order = [...orders.slice(0, begun), { ...order, at: now }, ...later];
    return begun;
  }

  /** Gives some ships each an order, and says whether that was done. */
  give(ships: number[], orderFor: (ship: number) => Table): boolean {
    return this.bench.record((document, now) =>
      ships.forEach((ship) => this.insert(document, ship, orderFor(ship), now)),
    );
  }

  /** For just after an order has been given. */
  offerToDropLater(ships: number[], noun: string, news = ""): void {
    const drop = (): void =>
      void this.bench.record((document, now) => {
        for (const ship of ships) {
          const table = tablesOf(document.ship)[ship];
          table.order = tablesOf(table.order).filter(({ at }, i) => i < this.begun(ship) || at === now);
        }
      });
    const later = tablesOf(tablesOf(this.bench.document.ship)[ships[0]].order).slice(
      this.begun(ships[0]) + 1,
    );
    // An order with no time waits for an arrival, which an input never makes.
    offerToDrop(later.filter(({ at }) => noun === "order" || at !== undefined).length, noun, drop, news);
  }

  private begun(ship: number): number {
    return this.simulation.ordersBegun[ship] ?? 0;
  }
}
