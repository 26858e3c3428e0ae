import { Camera, MathUtils, type PerspectiveCamera, Vector3, type Vector3Like } from "three";
import { clamp } from "../render/easing";
import type { KitMap } from "./sheet";

const fieldOfView = 36;
/** How far the view tilts down from level. */
const tilt = MathUtils.degToRad(54);
/** The metres of ground that the picture's shorter side shows, at most. */
const span = 20;
/** How far beyond a wall the picture may go. */
const border = 3;

/** Looks down on a point from the south, so that up on the screen is -Z. It stops short of the map's edges. */
export class OverheadCamera {
  /** Just above the subject, since the camera is too far off to hear much. */
  readonly ears = new Camera();
  private readonly focus = new Vector3();
  private readonly wanted = new Vector3();
  private started = false;

  constructor(
    private readonly camera: PerspectiveCamera,
    private readonly map: Pick<KitMap, "width" | "depth">,
  ) {}

  follow(subject: Vector3Like, dt: number): void {
    const { camera, focus, map } = this;
    const height = Math.min(span, Math.max(map.width, map.depth) + border) / Math.min(1, camera.aspect);
    const slackX = Math.max(0, map.width / 2 + border - (height * camera.aspect) / 2);
    const slackZ = Math.max(0, map.depth / 2 + border - (height * 0.8) / 2 / Math.sin(tilt));
    this.wanted.set(clamp(subject.x, -slackX, slackX), 0, clamp(subject.z, -slackZ, slackZ));
    focus.lerp(this.wanted, this.started ? 1 - Math.exp(-5 * dt) : 1);
    this.started = true;
    this.ears.position.set(subject.x, 4, subject.z);
    this.ears.updateMatrixWorld();

    const distance = height / 2 / Math.tan(MathUtils.degToRad(fieldOfView / 2));
    camera.fov = fieldOfView;
    // From so far off, paint on the floor needs all the depth precision that there is.
    camera.near = distance / 8;
    camera.position.set(focus.x, Math.sin(tilt) * distance, focus.z + Math.cos(tilt) * distance);
    camera.rotation.set(-tilt, 0, 0, "YXZ");
  }
}
