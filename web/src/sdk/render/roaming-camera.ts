/** A camera for those who only watch. It circles the action from above the cover. */
import { type Box3, type Camera, Vector3, type Vector3Like } from "three";
import { damp, dampAngle, lerp, smoothstep, yawOf } from "./easing";

const distance = 8;
const cruisingHeight = 3;
/** Metres a second. */
const topSpeed = 13;
const clearance = 1.2;
/** The camera starts to climb this far from an obstacle. */
const approach = 9;

export class RoamingCamera {
  private readonly focus = new Vector3();
  private readonly eased = new Vector3();
  private readonly stride = new Vector3();
  private yaw = 0;
  private height = cruisingHeight;
  private seconds = 0;
  private started = false;

  /** The camera stays within ±`half`, and above the obstacles. */
  constructor(
    private readonly half: number,
    private readonly obstacles: readonly Box3[],
  ) {}

  /** `reducedMotion` holds the bearing steady, for those who ask for less motion. */
  follow(camera: Camera, subject: Vector3Like, dt: number, reducedMotion: boolean): void {
    // Cut on the first frame: a very long time step finishes all smoothing at once.
    const step = this.started ? dt : 100;
    this.started = true;
    if (!reducedMotion) this.seconds += dt;
    // Smoothed twice, a change of subject starts as gently as it ends.
    const share = 1 - Math.exp(-(reducedMotion ? 0.8 : 3.2) * step);
    this.eased.add(
      this.stride
        .subVectors(subject, this.eased)
        .multiplyScalar(share)
        .clampLength(0, topSpeed * step),
    );
    this.focus.lerp(this.eased, share);
    // Looking from the middle outwards keeps the camera clear of the walls and puts the skyline behind the action.
    const outward = yawOf(this.focus.x, this.focus.z) + Math.sin(this.seconds * 0.16) * 0.9;
    if (!reducedMotion || step > dt) this.yaw = dampAngle(this.yaw, outward, 0.4, step);

    const { position } = camera;
    position.set(Math.sin(this.yaw), 0, Math.cos(this.yaw)).multiplyScalar(distance).add(this.focus);
    position.clampScalar(1 - this.half, this.half - 1);
    // It rises quickly to clear an obstacle, and sinks slowly.
    const safe = this.safeHeight(position);
    this.height = Math.max(safe, damp(this.height, safe, 1.5, step));
    position.y = this.height;
    camera.lookAt(this.focus.x, lerp(this.focus.y + 1, this.height, 0.25), this.focus.z);
  }

  private safeHeight({ x, z }: Vector3Like): number {
    let height = this.focus.y + cruisingHeight;
    for (const { min, max } of this.obstacles) {
      const gap = Math.max(min.x - x, x - max.x, min.z - z, z - max.z);
      height = Math.max(height, (max.y + clearance) * (1 - smoothstep(gap, 0.5, approach)));
    }
    return height;
  }
}
