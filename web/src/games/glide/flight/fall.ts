/** The way in: a drop from far above, among splinters of the glass, which gather into the glider. */
import { Vector3, type Vector3Like } from "three";
import { Constant } from "../../../generated/glide";
import { type Arrival, Random } from "../../../sdk";
import { Batch, MeshBuilder, smoothstep, white } from "../../../sdk/render";
import { paintedMaterial } from "../world/painted-material";
import type { World } from "../world/world";
import type { ChaseCamera } from "./chase";
import type { Flier } from "./fleet";

/** The least that a fall lasts. It is all there is for someone who has not come through the glass. */
const swoopSeconds = 2;
/** A fall that is cut short runs so many times as fast. */
const hurry = 12;
const splinters = 70;

export class Fall extends Batch {
  /** Seconds until flight. */
  left: number | undefined;
  private least = swoopSeconds;
  private readonly orbits: { offset: Vector3; size: number; spin: number }[];
  private readonly spot = new Vector3();
  private readonly centre = new Vector3();

  constructor(
    private readonly world: World,
    private readonly arrival: Arrival | undefined,
  ) {
    const mesh = new MeshBuilder().paint(0xc8f2ff, { glow: 0.35 });
    mesh.face([0, 0, -1], [0.55, 0, 0.1], [0.2, 0, 0.7], [-0.45, 0, 0.4]);
    super(mesh.build(), splinters, "none", paintedMaterial(world.air));
    const random = new Random(3);
    this.orbits = Array.from({ length: splinters }, (_, n) => ({
      offset: new Vector3().setFromCylindricalCoords(random.between(6, 34), n * 2.4, random.around(16)),
      size: random.between(0.3, 1),
      spin: random.around(2.5),
    }));
  }

  get over(): boolean {
    return this.left === 0;
  }

  /** While the fall lasts the craft waits at its launch, so it is drawn flying up to there. */
  approach(flier: Flier, dt: number, skipped: boolean): void {
    if (this.left === undefined) this.arrival?.reveal();
    this.least = skipped ? 0 : Math.max(0, this.least - dt);
    const wanted = Math.max(this.least, this.arrival?.secondsLeft() ?? 0);
    this.left = Math.max(wanted, (this.left ?? 0) - hurry * dt);
    flier.at.addScaledVector(flier.along(this.spot), -Constant.cruiseSpeed * this.left);
    flier.at.y = Math.max(flier.at.y, (this.world.floorAt(flier.at) + 12) * Math.min(1, this.left));
    if (this.arrival) flier.presence = 1 - smoothstep(this.left, 0.5, 1.3);
  }

  /** Takes the camera up from its place behind the craft. */
  lift(chase: ChaseCamera, craft: Vector3Like): void {
    const left = this.left ?? 0;
    chase.hover((190 * left ** 3) / (14 + left ** 2), 0.012 * left ** 2);
    this.begin();
    if (!this.arrival || left === 0) return;
    const { camera } = chase;
    const gathered = 1 - smoothstep(left, 0.5, 3);
    camera
      .getWorldDirection(this.centre)
      .multiplyScalar(30)
      .add(camera.position)
      .lerp(craft, gathered ** 4);
    for (const { offset, size, spin } of this.orbits) {
      this.spot.copy(offset).applyAxisAngle(camera.up, left * 0.2 + 3 * gathered);
      this.spot.multiplyScalar(1 - gathered).add(this.centre);
      this.place(this.spot, size * (1 - gathered ** 6), spin * left, white, spin * left * 1.7 + size * 9);
    }
  }
}
