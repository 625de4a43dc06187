// Draws sketches with three.js.
import * as three from "three";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { LineSegments2 } from "three/addons/lines/LineSegments2.js";
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";
import { byId, element, setText } from "../shell/dom";
import { Camera } from "./camera";
import { background, rock } from "./palette";
import { type Grip, Pointers } from "./pointers";
import { type Layer, Sketch } from "./sketch";

function glowTexture(): three.Texture {
  const canvas = element("canvas", { width: 64, height: 64 });
  const paint = canvas.getContext("2d") as CanvasRenderingContext2D;
  const gradient = paint.createRadialGradient(32, 32, 0, 32, 32, 32);
  [1, 0.35, 0.1, 0].forEach((alpha, i) => gradient.addColorStop(i / 3, `rgba(255, 255, 255, ${alpha})`));
  paint.fillStyle = gradient;
  paint.fillRect(0, 0, 64, 64);
  return new three.CanvasTexture(canvas);
}

function rendererFor(stage: HTMLElement): three.WebGLRenderer {
  try {
    return new three.WebGLRenderer({ canvas: stage.querySelector("canvas") ?? undefined, antialias: true });
  } catch (error) {
    setText(byId("problem"), "The playground needs WebGL 2, which this browser lacks or has turned off.");
    throw error;
  }
}

export class Stage {
  readonly camera = new Camera();
  stale = true;
  onPress: (place: three.Vector3, pixel: number) => Grip | undefined = () => undefined;
  onClick: (place: three.Vector3, pixel: number) => void = () => undefined;
  onFit: () => void = () => undefined;

  private readonly node = byId("stage");
  private readonly labels = byId("labels");
  private readonly renderer = rendererFor(this.node);
  private readonly scene = new three.Scene();
  private readonly thinLines = new three.LineSegments(undefined, new three.LineBasicMaterial());
  private readonly lines = new LineSegments2(undefined, new LineMaterial({ linewidth: 2.2 }));
  private readonly faces = new three.Mesh(undefined, new three.MeshBasicMaterial({ side: three.DoubleSide }));
  private readonly glows = this.points(44, 0.55);
  private readonly specks = this.points(6, 0.9);

  constructor() {
    this.scene.background = background;
    [this.thinLines, this.lines, this.glows, this.specks, this.faces].forEach((object, order) => {
      Object.assign(object.material, { vertexColors: true, transparent: true, depthTest: false });
      Object.assign(object, { renderOrder: order, frustumCulled: false });
      this.scene.add(object);
    });
    new ResizeObserver(() => this.resize()).observe(this.node);
    this.resize();
    new Pointers(this.node, this);
    this.node.oncontextmenu = (event) => event.preventDefault();
    this.node.addEventListener(
      "wheel",
      (event) => {
        event.preventDefault();
        this.zoom(Math.exp(event.deltaY / 600));
      },
      { passive: false },
    );
    byId("zoom-in").onclick = () => this.zoom(0.75);
    byId("zoom-out").onclick = () => this.zoom(1 / 0.75);
    byId("fit").onclick = () => {
      this.onFit();
      this.camera.follows = this.stale = true;
    };
    byId("solid").onclick = () => this.setSolid(!this.camera.solid);
  }

  get pixel(): number {
    return this.camera.span / Math.max(this.node.clientHeight, 1);
  }

  setSolid(solid: boolean): void {
    this.camera.setSolid(solid);
    byId("solid").ariaPressed = String(solid);
    this.stale = true;
  }

  draw(fill: (sketch: Sketch) => void): void {
    this.camera.place();
    const sketch = new Sketch(this.pixel, this.camera.axis(0), this.camera.axis(1));
    this.addGrid(sketch);
    fill(sketch);
    this.upload(this.thinLines, sketch.thinLines);
    this.upload(this.faces, sketch.faces, 4);
    this.upload(this.glows, sketch.glows);
    this.upload(this.specks, sketch.specks);
    this.lines.geometry.dispose();
    this.lines.visible = sketch.lines.places.length > 0;
    if (this.lines.visible)
      this.lines.geometry = new LineSegmentsGeometry()
        .setPositions(sketch.lines.places)
        .setColors(sketch.lines.colours);
    this.renderer.render(this.scene, this.camera.lens);
    this.placeLabels(sketch);
    this.stale = false;
  }

  private points(size: number, opacity: number): three.Points {
    const look = {
      size,
      opacity,
      map: glowTexture(),
      sizeAttenuation: false,
      blending: three.AdditiveBlending,
    };
    return new three.Points(new three.BufferGeometry(), new three.PointsMaterial(look));
  }

  private upload(object: three.Points | three.Mesh | three.LineSegments, layer: Layer, colourSize = 3): void {
    object.geometry.dispose();
    object.geometry = new three.BufferGeometry()
      .setAttribute("position", new three.Float32BufferAttribute(layer.places, 3))
      .setAttribute("color", new three.Float32BufferAttribute(layer.colours, colourSize));
    object.geometry.boundingSphere = new three.Sphere();
  }

  private addGrid(sketch: Sketch): void {
    const { centre, span } = this.camera;
    const cell = 10 ** Math.floor(Math.log10(span / 4));
    const reach = Math.ceil((span * Math.max(this.camera.lens.aspect, 1) * 1.2) / cell);
    const [x, y] = [Math.round(centre.x / cell), Math.round(centre.y / cell)];
    const at = (across: number, along: number): three.Vector3 =>
      new three.Vector3(across * cell, along * cell, 0);
    const pen = (index: number): Parameters<Sketch["line"]>[1] => ({
      colour: rock,
      thin: true,
      strength: index % 5 === 0 ? 0.3 : 0.17,
    });
    for (let i = -reach; i <= reach; i++) {
      sketch.line([at(x + i, y - reach), at(x + i, y + reach)], pen(x + i));
      sketch.line([at(x - reach, y + i), at(x + reach, y + i)], pen(y + i));
    }
  }

  /** A label that would cover another moves down. */
  private placeLabels({ labels }: Sketch): void {
    const lineHeight = 15;
    while (this.labels.children.length < labels.length) this.labels.append(element("span"));
    while (this.labels.children.length > labels.length) this.labels.lastChild?.remove();
    const { clientWidth, clientHeight } = this.node;
    const taken: { x: number; y: number; width: number }[] = [];
    labels.forEach(({ at, text, colour }, i) => {
      const seen = at.clone().project(this.camera.lens);
      const box = {
        x: ((seen.x + 1) * clientWidth) / 2 + 14,
        y: ((1 - seen.y) * clientHeight) / 2 - 22,
        width: text.length * 7,
      };
      if (seen.x < 1 && box.x + box.width > clientWidth) box.x -= box.width + 28;
      const covers = (other: typeof box): boolean =>
        Math.abs(other.y - box.y) < lineHeight &&
        box.x < other.x + other.width &&
        other.x < box.x + box.width;
      while (taken.some(covers)) box.y += lineHeight / 3;
      taken.push(box);
      const node = this.labels.children[i] as HTMLElement;
      setText(node, text);
      Object.assign(node.style, { color: colour.getStyle(), transform: `translate(${box.x}px, ${box.y}px)` });
    });
  }

  private resize(): void {
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.renderer.setSize(this.node.clientWidth, this.node.clientHeight, false);
    this.camera.lens.aspect = this.node.clientWidth / Math.max(this.node.clientHeight, 1);
    this.stale = true;
  }

  private zoom(factor: number): void {
    this.camera.zoom(factor);
    this.stale = true;
  }
}
