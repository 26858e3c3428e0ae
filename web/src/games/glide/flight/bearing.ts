/** Where in the picture a pointer to something goes. */
import { type PerspectiveCamera, Vector3, type Vector3Like } from "three";
import { halfHeight } from "../../../sdk/render";

/** A pointer to what is out of view lies on an ellipse of this share of the picture, clear of the HUD at its edges. */
const [reachAcross, reachUp] = [0.7, 0.5];

export class Bearing {
  /** The pointer's place in the world, two metres in front of the camera. */
  readonly at = new Vector3();
  /** The way from the middle of the picture, in radians anticlockwise from the right. */
  angle = 0;
  /** Whether the thing itself is in the picture, in which case `at` covers it. */
  inView = false;
  /** Half the height of the picture at `at`, in metres. */
  half = 0;

  /** The camera's matrices must be up to date. */
  find(camera: PerspectiveCamera, target: Vector3Like): void {
    const depth = 2;
    const { at } = this;
    const up = halfHeight(camera.fov);
    const across = up * camera.aspect;
    at.copy(target).applyMatrix4(camera.matrixWorldInverse);
    // What is behind goes to the side that it is nearer to turn to, and lower the farther the turn.
    const behind = at.z > -0.01;
    if (behind)
      at.set((at.x < 0 ? -1 : 1) * across * (Math.abs(at.x) + 0.4 * Math.abs(at.z) + 1), -up * Math.abs(at.z), 0);
    else at.divideScalar(-at.z);
    this.inView = !behind && Math.abs(at.x) < 0.95 * across && Math.abs(at.y) < 0.9 * up;
    this.angle = Math.atan2(at.y, at.x);
    this.half = up * depth;
    if (!this.inView) at.divideScalar(Math.hypot(at.x / (across * reachAcross), at.y / (up * reachUp)));
    at.setZ(-1).multiplyScalar(depth).applyMatrix4(camera.matrixWorld);
  }
}
