import { type Camera, Vector3, type Vector3Like } from "three";

/** What is out of view waits on an ellipse of this share of the picture, clear of the plates at its edges. */
const [reachAcross, reachUp] = [0.82, 0.62];

/** Where a point of the world lies in the picture: `x` and `y` go from -1 to 1, rightwards and upwards. */
export class PicturePlace extends Vector3 {
  /** If not, this is the place at the edge that lies towards the point. */
  inView = false;

  find(camera: Camera, point: Vector3Like): this {
    this.copy(point).applyMatrix4(camera.matrixWorldInverse);
    const behind = this.z > -0.01;
    // What is behind goes to the side that it is nearer to turn to.
    if (behind) this.set(this.x < 0 ? -1 : 1, -this.z / (1 + Math.abs(this.x) + this.z), 0);
    else this.applyMatrix4(camera.projectionMatrix);
    this.inView = !behind && Math.abs(this.x) < 0.92 && Math.abs(this.y) < 0.85;
    return this.inView ? this : this.divideScalar(Math.hypot(this.x / reachAcross, this.y / reachUp));
  }
}
