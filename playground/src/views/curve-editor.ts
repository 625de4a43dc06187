// The turning curve of the first projectile that flies by one, with handles to drag or nudge.
import { ask, tablesOf, tidy, type Table } from "../engine";
import { type Control, element, placeIn, shape, withAttributes } from "../shell/dom";
import type { Workbench } from "./view";

const [width, height] = [300, 110];
const mostHandles = 12;
// Useful shares are tiny, so the height is the share's cube root.
const heightOf = (share: number): number => height * (1 - Math.cbrt(Math.min(Math.max(share, 0), 1)));
const shareAt = (y: number): number => Math.min(Math.max(1 - y / height, 0), 1) ** 3;
const curved = (document: Table): Table | undefined =>
  tablesOf(document.projectile).find((each) => each.law === "curve");

export class CurveEditor implements Control {
  private readonly line = shape("path", { class: "curve" });
  private readonly handles = shape("g");
  private readonly picture = shape("svg", {
    class: "picture",
    viewBox: `-10 -10 ${width + 20} ${height + 20}`,
  });
  readonly node = element(
    "section",
    { className: "group" },
    element("h3", {}, "Turning curve"),
    this.picture,
    element(
      "p",
      { className: "note" },
      "How sharply the curve law turns, from far (left) to touching (right). It takes the place of the turn rate.",
    ),
  );
  private keys: number[][] = [];

  constructor(private readonly bench: Workbench) {
    this.picture.append(this.line, this.handles);
  }

  refresh(): void {
    const projectile = curved(this.bench.document);
    this.node.hidden = !projectile;
    if (!projectile) return;
    const given = projectile.turning ?? [
      [0, 0.02],
      [0.6, 0.05],
      [1, 1],
    ];
    const at = Array.from({ length: 61 }, (_, i) => i / 60);
    const curve = ask<{ values: number[]; keys: number[][] }>("curve", {
      ...(Array.isArray(given) ? { keys: given } : tablesOf(given)[0]),
      at,
    });
    withAttributes(this.line, {
      d: `M0 ${height}${curve.values.map((value, i) => `L${at[i] * width} ${heightOf(value)}`).join("")}V${height}`,
    });
    const editable = curve.keys.length <= mostHandles && curve.keys.every(([x]) => x >= 0 && x <= 1);
    this.keys = editable ? curve.keys : [0, 15, 30, 45, 60].map((i) => [at[i], curve.values[i]]);
    if (this.handles.children.length !== this.keys.length)
      this.handles.replaceChildren(...this.keys.map((_, i) => this.handle(i)));
    this.keys.forEach(([x, share], i) =>
      withAttributes(this.handles.children[i], {
        cx: x * width,
        cy: heightOf(share),
        "aria-valuenow": share,
        "aria-valuetext": `${share} at closeness ${x}`,
      }),
    );
  }

  private handle(index: number): SVGElement {
    const handle = shape("circle", {
      r: 7,
      class: "handle",
      tabindex: 0,
      role: "slider",
      "aria-label": `Curve point ${index + 1}`,
    });
    handle.onpointerdown = (event) => handle.setPointerCapture(event.pointerId);
    handle.onpointermove = (event) => {
      const { x, y } = placeIn(this.picture, event);
      if (handle.hasPointerCapture(event.pointerId)) this.move(index, x, y);
    };
    handle.onkeydown = (event) => {
      const nudge = { ArrowLeft: [-6, 0], ArrowRight: [6, 0], ArrowUp: [0, -4], ArrowDown: [0, 4] }[
        event.key
      ];
      if (!nudge) return;
      event.preventDefault();
      this.move(index, this.keys[index][0] * width + nudge[0], heightOf(this.keys[index][1]) + nudge[1]);
    };
    return handle;
  }

  private move(index: number, x: number, y: number): void {
    const at = Math.min(
      Math.max(tidy(x / width), this.keys[index - 1]?.[0] ?? 0),
      this.keys[index + 1]?.[0] ?? 1,
    );
    this.bench.edit(
      (document) =>
        Object.assign(curved(document) ?? {}, { turning: this.keys.with(index, [at, tidy(shareAt(y), 5)]) }),
      "curve",
    );
  }
}
