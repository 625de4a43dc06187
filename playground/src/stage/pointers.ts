// Turns a mouse or fingers on the stage into a view's presses and clicks, or into moves of the camera.
import { Vector2, type Vector3 } from "three";
import type { Camera } from "./camera";

/** What a view does with a press. It gets each place that the pointer moves to, and nothing at the release. */
export type Grip = (place?: Vector3) => void;

interface Surface {
  readonly camera: Camera;
  readonly pixel: number;
  stale: boolean;
  onPress(place: Vector3, pixel: number): Grip | undefined;
  onClick(place: Vector3, pixel: number): void;
}

/** A pointer that moves less than this has clicked. */
const slackPixels = 5;

export class Pointers {
  /** Where each pointer that is down was last seen, in pixels. */
  private readonly down = new Map<number, Vector2>();
  private grip?: Grip;
  /** Where a click would land, for as long as the press may yet be one. */
  private click?: Vector3;
  private isDragging = false;

  constructor(
    private readonly node: HTMLElement,
    private readonly surface: Surface,
  ) {
    node.onpointerdown = (event) => this.press(event);
    node.onpointermove = (event) => this.move(event);
    node.onpointerup = node.onpointercancel = (event) => this.release(event);
  }

  private placeOf(event: PointerEvent): Vector3 | undefined {
    const box = this.node.getBoundingClientRect();
    const [x, y] = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
    return this.surface.camera.groundAt(new Vector2(x * 2 - 1, 1 - y * 2)) ?? undefined;
  }

  private press(event: PointerEvent): void {
    this.node.setPointerCapture(event.pointerId);
    this.down.set(event.pointerId, new Vector2(event.clientX, event.clientY));
    this.letGo();
    this.isDragging = this.down.size > 1;
    const place = event.button === 0 && !this.isDragging ? this.placeOf(event) : undefined;
    this.grip = place && this.surface.onPress(place, this.surface.pixel);
    this.click = this.grip ? undefined : place;
  }

  private move(event: PointerEvent): void {
    const [last, now] = [this.down.get(event.pointerId), new Vector2(event.clientX, event.clientY)];
    if (!last || (!this.isDragging && now.distanceTo(last) < slackPixels)) return;
    this.isDragging = this.surface.stale = true;
    this.click = undefined;
    this.down.set(event.pointerId, now);
    const { camera } = this.surface;
    const shift = now.clone().sub(last).divideScalar(this.node.clientHeight);
    const other = [...this.down.values()].find((each) => each !== now);
    if (other) {
      // A pinch: the middle of the two fingers moves half as far as this one.
      camera.zoom(Math.max(last.distanceTo(other), 1) / Math.max(now.distanceTo(other), 1));
      camera.drag(shift.x / 2, shift.y / 2, true);
    } else if (this.grip) {
      const place = this.placeOf(event);
      if (place) this.grip(place);
    } else {
      camera.drag(shift.x, shift.y, event.shiftKey || event.buttons !== 1);
    }
  }

  private release(event: PointerEvent): void {
    if (!this.down.delete(event.pointerId)) return;
    this.letGo();
    if (this.click && event.type === "pointerup") this.surface.onClick(this.click, this.surface.pixel);
    this.click = undefined;
  }

  private letGo(): void {
    this.grip?.();
    this.grip = undefined;
  }
}
