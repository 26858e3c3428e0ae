/** The camera of a player who is down: it rises out of their body and turns to whoever did it. */
import { Matrix4, Object3D, type PerspectiveCamera, Quaternion, Vector3 } from "three";
import type { ViewOptions } from "../../sdk";
import { type Figure, fitField, type Sightlines } from "../../sdk/render";

/** Where the camera perches, from the body. To one side, it has the body clear of the card that names the killer. */
const [back, up, aside] = [4.2, 1.4, 2];
/** The room that the camera keeps from a wall. */
const clearance = 0.35;

export class DeathCamera {
  private readonly pivot = new Vector3();
  private readonly subject = new Vector3();
  private readonly perch = new Vector3();
  private readonly facing = new Matrix4();
  private readonly turn = new Quaternion();
  private generation = -1;
  private side = 0;

  constructor(
    private readonly camera: PerspectiveCamera,
    private readonly sightlines: Sightlines,
  ) {}

  /** Without a killer in view, it looks the way that the last blow came from. */
  follow(body: Figure, killer: Figure | undefined, options: ViewOptions, dt: number): void {
    const { camera, pivot, subject, perch } = this;
    pivot.copy(body.feet).y += 1;
    if (killer && killer !== body) subject.copy(killer.feet).y += 1;
    else subject.set(Math.sin(body.fallYaw), 0, Math.cos(body.fallYaw)).multiplyScalar(6).add(pivot);
    if (body.generation !== this.generation) this.chooseSide();
    this.generation = body.generation;
    this.findPerch(this.side);
    // A share of the body stays in the picture, below the killer.
    this.turn.setFromRotationMatrix(this.facing.lookAt(perch, subject.lerp(pivot, 0.25), Object3D.DEFAULT_UP));
    const share = options.reducedMotion ? 1 : 1 - Math.exp(-6 * dt);
    camera.position.lerp(perch, share);
    camera.quaternion.slerp(this.turn, share);
    camera.fov += (fitField(options.fieldOfView, camera.aspect, 1.15) - camera.fov) * share;
  }

  private chooseSide(): void {
    let most = -1;
    for (const side of [1, -1, 0]) {
      const room = this.findPerch(side);
      if (room <= most) continue;
      most = room;
      this.side = side;
    }
  }

  /** Moves the perch as far out on a side as the walls allow, and gives that distance. */
  private findPerch(side: number): number {
    const { pivot, perch } = this;
    const { x, z } = perch.subVectors(pivot, this.subject).setY(0).normalize();
    perch.set(x * back + z * aside * side, up, z * back - x * aside * side).add(pivot);
    const room = Math.max(0, this.sightlines.reach(pivot, perch) - clearance);
    perch.sub(pivot).setLength(room).add(pivot);
    return room;
  }
}
