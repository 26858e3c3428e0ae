/** A watcher's camera for maps that are too dense to roam over. It looks over the shoulder of whoever is shooting. */
import { Euler, type PerspectiveCamera, Vector3 } from "three";
import { damp, dampAngle } from "../render/easing";
import { fitField } from "../render/field-of-view";
import type { Figure } from "../render/figure/figure";
import type { Sightlines } from "../render/sightlines";

/** From the head, in the space of the way that it looks. */
const perch = new Vector3(0.7, 0.45, 3);
const headHeight = 1.5;
const clearance = 0.3;
/** Where it hangs while there is nobody to watch. */
const overview = { at: new Vector3(16, 20, 22), facing: new Euler(-0.6, 0.63, 0, "YXZ") };

export class ShoulderCamera {
  private readonly head = new Vector3();
  private subject: Figure | undefined;
  private yaw = 0;
  private pitch = 0;
  private distance = 0;

  constructor(
    private readonly camera: PerspectiveCamera,
    private readonly sightlines: Sightlines,
  ) {}

  /** `reducedMotion` turns slowly, for those who ask for less motion. */
  follow(subject: Figure | undefined, dt: number, reducedMotion: boolean): void {
    const { camera, head } = this;
    // Cut to a new subject: a very long time step finishes all smoothing at once.
    const step = subject === this.subject ? dt : 100;
    this.subject = subject;
    camera.fov = fitField(66, camera.aspect);
    if (!subject) {
      camera.position.copy(overview.at);
      camera.rotation.copy(overview.facing);
      return;
    }
    this.yaw = dampAngle(this.yaw, subject.yaw, reducedMotion ? 1.5 : 6, step);
    this.pitch = damp(this.pitch, subject.pitch * 0.6 - 0.08, 6, step);
    camera.rotation.set(this.pitch, this.yaw, 0, "YXZ");
    head.copy(subject.feet).y += headHeight;
    const { position } = camera;
    const room = Math.max(
      0,
      this.sightlines.reach(head, position.copy(perch).applyEuler(camera.rotation).add(head)) - clearance,
    );
    // It moves in at once when a wall is in the way, and backs out slowly.
    this.distance = Math.min(room, damp(this.distance, room, 3, step));
    position.sub(head).setLength(this.distance).add(head);
  }
}
