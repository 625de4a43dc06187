// Looks straight down in 2D and from above one side in 3D. It frames the action until the user moves it.
import { Box3, PerspectiveCamera, Plane, Raycaster, Vector2, Vector3 } from "three";

const fieldOfView = 24;
const solidTilt = 0.95;

export class Camera {
  readonly lens = new PerspectiveCamera(fieldOfView);
  readonly centre = new Vector3();
  /** The height of the world that shows. */
  span = 1000;
  follows = true;
  solid = false;
  private tilt = 0;
  private yaw = 0;

  setSolid(solid: boolean): void {
    this.solid = solid;
    this.tilt = solid ? solidTilt : 0;
    this.yaw = solid ? -0.35 : 0;
  }

  /** Moves a share of the way to showing a box, and says whether it moved. It never lags far behind one that it `tracks`. */
  frame(box: Box3, share: number, tracks = false): boolean {
    if (!this.follows || box.isEmpty()) return false;
    const size = box.getSize(new Vector3());
    // The box's extent along the screen's right, up and out, however the camera is turned.
    const [width, height, depth] = [0, 1, 2].map((index) => {
      const { x, y, z } = this.axis(index);
      return Math.abs(x) * size.x + Math.abs(y) * size.y + Math.abs(z) * size.z;
    });
    // What is nearer looks larger.
    const perspective = (depth / 2) * Math.tan((fieldOfView * Math.PI) / 360);
    const span = Math.max(height * 1.36, (width * 1.2) / this.lens.aspect, 1e-6) + perspective;
    // The caption takes the top of the stage.
    const centre = box.getCenter(new Vector3()).addScaledVector(this.axis(1), span * 0.03);
    if (Math.abs(span - this.span) + centre.distanceTo(this.centre) < span * 0.002) return false;
    this.span += (span - this.span) * share;
    const maxLag = tracks ? this.span * 0.15 : Infinity;
    this.centre.lerp(centre, share).sub(centre).clampLength(0, maxLag).add(centre);
    return true;
  }

  zoom(factor: number): void {
    this.follows = false;
    this.span = Math.min(Math.max(this.span * factor, 1e-6), 1e12);
  }

  /** By shares of the stage's height. */
  drag(right: number, down: number, pans: boolean): void {
    if (this.solid && !pans) {
      this.yaw -= right * 3;
      this.tilt = Math.min(Math.max(this.tilt - down * 3, 0), Math.PI / 2);
    } else {
      this.follows = false;
      this.centre
        .addScaledVector(this.axis(0), -right * this.span)
        .addScaledVector(this.axis(1), down * this.span);
    }
  }

  /** The screen's right (0), up (1) or out (2). */
  axis(index: number): Vector3 {
    this.lens.rotation.set(this.tilt, 0, this.yaw, "ZXY");
    return new Vector3().setComponent(index, 1).applyQuaternion(this.lens.quaternion);
  }

  place(): void {
    const distance = this.span / 2 / Math.tan((fieldOfView * Math.PI) / 360);
    this.lens.position.copy(this.centre).addScaledVector(this.axis(2), distance);
    this.lens.near = distance / 50;
    this.lens.far = distance * 50;
    this.lens.updateProjectionMatrix();
    this.lens.updateMatrixWorld();
  }

  /** The point of the plane z = 0 under a place on the screen, from -1 to 1 each way. */
  groundAt(screen: Vector2): Vector3 | null {
    const caster = new Raycaster();
    caster.setFromCamera(screen, this.lens);
    return caster.ray.intersectPlane(new Plane(new Vector3(0, 0, 1)), new Vector3());
  }
}
