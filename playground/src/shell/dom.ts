// Building the page. Text always goes in as text, so no name from a file can become markup.

type Child = Node | string;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function shape(tag: string, attributes: Record<string, string | number> = {}): SVGElement {
  return withAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
}

export function withAttributes<Node extends Element>(
  node: Node,
  attributes: Record<string, string | number>,
): Node {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  return node;
}

/** Where a pointer is, in an SVG's own units. */
export function placeIn(picture: SVGElement, event: PointerEvent): DOMPoint {
  const toPicture = (picture as SVGSVGElement).getScreenCTM()?.inverse();
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(toPicture);
}

export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  return document.getElementById(id) as Found;
}

export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

export function button(label: string, onclick: () => void, className = ""): HTMLButtonElement {
  return element("button", { onclick, className }, label);
}

export function row(...children: Child[]): HTMLElement {
  return element("div", { className: "row" }, ...children);
}

export function group(title: string, ...children: Child[]): HTMLElement {
  return element("section", { className: "group" }, element("h3", {}, title), ...children);
}

/** Something on the panel that shows a value of the scenario. */
export interface Control {
  node: HTMLElement;
  refresh(): void;
}

export interface SliderRange {
  min: number;
  max: number;
  step: number;
  unit?: string;
}

export function slider(
  label: string,
  range: SliderRange,
  get: () => number,
  set: (value: number) => void,
): Control {
  const input = withAttributes(element("input", { type: "range", ariaLabel: label }), {
    min: range.min,
    max: range.max,
    step: range.step,
  });
  const shown = element("span", { className: "value" });
  input.oninput = () => set(input.valueAsNumber);
  return {
    node: element("label", { className: "slider" }, element("span", {}, label), input, shown),
    refresh() {
      input.max = String(Math.max(range.max, get(), Number(input.max)));
      input.value = String(get());
      setText(shown, `${get()}${range.unit ?? ""}`);
    },
  };
}

export function choice(
  label: string,
  options: () => string[],
  get: () => string,
  set: (value: string) => void,
): Control {
  const select = element("select", { ariaLabel: label });
  select.onchange = () => set(select.value);
  return {
    node: element("label", { className: "choice" }, element("span", {}, label), select),
    refresh() {
      const values = options();
      const isSame =
        values.length === select.length && values.every((value, i) => select.options[i].value === value);
      if (!isSame) select.replaceChildren(...values.map((value) => element("option", { value }, value)));
      select.value = get();
    },
  };
}

export function toggle(
  label: string,
  note: () => string,
  get: () => boolean,
  set: (on: boolean) => void,
): Control {
  const input = element("input", { type: "checkbox", role: "switch", ariaLabel: label });
  const shown = element("span", { className: "note" });
  input.onchange = () => set(input.checked);
  return {
    node: element("label", { className: "toggle" }, input, element("span", {}, label), shown),
    refresh() {
      input.checked = get();
      setText(shown, note());
    },
  };
}

export interface TableRow {
  cells: string[];
  /** Draws a sample of this series' line before the first cell. */
  swatch?: Element;
}

/** A table that is redrawn only when its text changes. */
export function liveTable(
  name: string,
  headings: string[],
): { node: HTMLElement; show(rows: TableRow[]): void } {
  const body = element("tbody");
  const head = element("thead", {}, element("tr", {}, ...headings.map((text) => element("th", {}, text))));
  let shown = "";
  return {
    node: element("table", { ariaLabel: name }, head, body),
    show(rows) {
      const text = JSON.stringify(rows.map((each) => each.cells));
      if (text === shown) return;
      shown = text;
      body.replaceChildren(
        ...rows.map(({ cells, swatch }) =>
          element(
            "tr",
            {},
            ...cells.map((cell, i) => element("td", {}, i === 0 && swatch ? swatch : "", cell)),
          ),
        ),
      );
    },
  };
}
