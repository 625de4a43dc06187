// A ship's thrusters from above: click to place one, drag to move it, arrow keys to nudge it.
import { numberOf, tidy, type Table } from "../engine";
import { placeIn, shape, withAttributes } from "../shell/dom";

export interface LayoutActions {
  select(index: number): void;
  place(position: number[]): void;
  move(index: number, position: number[]): void;
}

const half = 100;
/** A dragged thruster stays this far inside the picture's edge. */
const margin = 12;

export class LayoutEditor {
  readonly picture = shape("svg", {
    class: "picture",
    viewBox: `${-half * 1.6} ${-half} ${half * 3.2} ${half * 2}`,
    "aria-label": "Layout",
  });
  private readonly envelope = shape("polygon", { class: "envelope" });
  private readonly spars = shape("path", { class: "spars" });
  private readonly nozzles = shape("g");
  private thrusters: Table[] = [];
  private scale = 1;
  private dragging = false;

  constructor(private readonly actions: LayoutActions) {
    this.picture.append(
      this.envelope,
      this.spars,
      shape("path", { class: "centre", d: "M12 0-8 8-4 0-8-8z" }),
      this.nozzles,
    );
    this.picture.onpointerdown = (event) =>
      void (event.target === this.picture && event.button === 0 && actions.place(this.positionOf(event)));
  }

  show(thrusters: Table[], selected: number, isDestroyed: (index: number) => boolean): void {
    this.thrusters = thrusters;
    const positions = thrusters.map((thruster) => thruster.position as number[]);
    if (!this.dragging)
      this.scale =
        (half * 0.75) /
        Math.max(...positions.map(([x, y]) => Math.max(Math.abs(x) / 1.5, Math.abs(y))), 1e-3);
    if (this.nozzles.children.length !== thrusters.length)
      this.nozzles.replaceChildren(...thrusters.map((_, i) => this.nozzle(i)));
    const strongest = Math.max(...thrusters.map((thruster) => numberOf(thruster.max)), 1e-9);
    withAttributes(this.spars, {
      d: positions.map(([x, y]) => `M0 0L${x * this.scale} ${-y * this.scale}`).join(""),
    });
    thrusters.forEach((thruster, i) => {
      const [[x, y], [dx, dy]] = [positions[i], thruster.direction as number[]];
      const size = 0.7 + 0.7 * Math.sqrt(numberOf(thruster.max) / strongest);
      withAttributes(this.nozzles.children[i], {
        transform: `translate(${x * this.scale} ${-y * this.scale}) rotate(${(-Math.atan2(dy, dx) * 180) / Math.PI}) scale(${size})`,
        d: isDestroyed(i) ? "M-7-7 7 7M-7 7 7-7" : "M8-4V4H0L-9 8V-8L0-4z",
        class: `nozzle${isDestroyed(i) ? " destroyed" : ""}`,
        "aria-pressed": String(i === selected),
        "aria-label": `Thruster ${thruster.name ?? i}`,
      });
    });
  }

  /** The forces that the ship can give without turning, with the largest drawn to fit. */
  showEnvelope(outline: number[][]): void {
    const scale =
      (half * 1.45) / Math.max(...outline.map(([x, y]) => Math.max(Math.abs(x), Math.abs(y) * 1.6)), 1e-9);
    withAttributes(this.envelope, {
      points: outline.map(([x, y]) => `${x * scale},${-y * scale}`).join(" "),
    });
  }

  private positionOf(event: PointerEvent): number[] {
    const { x, y } = placeIn(this.picture, event);
    const within = (part: number, limit: number): number =>
      Math.min(Math.max(part, margin - limit), limit - margin);
    return [within(x, half * 1.6), within(-y, half)].map((part) =>
      tidy(part / this.scale, Math.max(Math.round(Math.log10(this.scale)), 0)),
    );
  }

  private nozzle(index: number): SVGElement {
    const nozzle = shape("path", { tabindex: 0, role: "button" });
    nozzle.onfocus = () => this.actions.select(index);
    nozzle.onpointerdown = (event) => {
      this.dragging = true;
      this.actions.select(index);
      nozzle.setPointerCapture(event.pointerId);
    };
    nozzle.onlostpointercapture = () => {
      this.dragging = false;
      // The picture is scaled afresh, to leave room for another drag.
      this.actions.select(index);
    };
    nozzle.onpointermove = (event) =>
      void (nozzle.hasPointerCapture(event.pointerId) && this.actions.move(index, this.positionOf(event)));
    nozzle.onkeydown = (event) => {
      const nudge = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[
        event.key
      ];
      if (!nudge) return;
      event.preventDefault();
      const position = this.thrusters[index].position as number[];
      this.actions.move(
        index,
        nudge.map((part, axis) => tidy(position[axis] + (part * 5) / this.scale, 3)),
      );
    };
    return nozzle;
  }
}
