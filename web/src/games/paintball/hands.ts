/** The player's own marker and hands. */
import { Matrix4, type PerspectiveCamera, Vector3 } from "three";
import { Constant, Hud, Player } from "../../generated/paintball";
import { damp, MeshBuilder, smoothstep } from "../../sdk/render";
import { addArm, armGeometry, hold, Viewmodel } from "../../sdk/shooter";
import type { Actor } from "./actors";
import { addMarker, hopper, muzzle, sightHeight, steel } from "./marker";
import { weather } from "./palette";
import type { Reading } from "./reading";

const holds = {
  hip: hold(0.27, -0.305, -0.7, 0.04, 0.1, -0.06),
  sights: hold(0, -sightHeight, -0.38, 0, 0, 0),
  sprint: hold(0.24, -0.3, -0.7, -0.22, 0.6, 0.25),
  reload: hold(0.3, -0.4, -0.8, 0.12, 0.3, 0.3),
  stowed: hold(0.25, -0.75, -0.4, -0.7, 0.2, 0),
};

const foregrip = new Vector3(0, -0.005, -0.2);
const belt = new Vector3(-0.35, -0.3, 0.05);
const overHopper = new Vector3(hopper[0] - 0.15, hopper[1] + 0.13, hopper[2] + 0.02);

export class Hands extends Viewmodel<Reading> {
  private readonly marker = this.parts.batch(markerInHand(), 1);
  private readonly leftHand = this.parts.batch(armGeometry(-1), 1);
  private readonly pod = this.parts.batch(pod(), 1);
  private readonly point = new Vector3();
  private readonly placing = new Matrix4();
  private sprinting = 0;
  private reloading = 0;
  private stowed = 1;

  constructor(eye: PerspectiveCamera, reading: Reading) {
    super(eye, weather, reading);
    this.muzzle.fromArray(muzzle);
  }

  override fire(muzzleInWorld: Vector3): Vector3 {
    this.sprinting = 0;
    return super.fire(muzzleInWorld);
  }

  draw(body: Actor, sighted: number, dt: number): void {
    const { reading } = this;
    const color = reading.color(reading.you);
    const progress = reading.hud(Hud.reload);
    const sprinting = reading.get(reading.body, Player.hands) === Constant.HandsSprinting;
    this.sprinting = damp(this.sprinting, sprinting ? 1 : 0, 10, dt);
    this.reloading = damp(this.reloading, progress > 0 && progress < 0.88 ? 1 : 0, 12, dt);
    this.stowed = damp(this.stowed, body.downFor > 0 ? 1 : 0, 9, dt);
    this.blend(holds.hip, 1);
    this.blend(holds.sprint, this.sprinting);
    this.blend(holds.sights, sighted);
    this.blend(holds.reload, this.reloading);
    this.blend(holds.stowed, this.stowed);
    this.stride = Math.min(1.6, body.gait.speed / Constant.WalkSpeed) * (1 + 0.6 * this.sprinting);
    this.settle(body, sighted, dt);

    this.marker.put(this.matrix, color);
    this.drawLeftHand(progress);
    this.drawFlash(color, 1 - 0.5 * sighted, dt);
  }

  /** In a reload the hand fetches a pod from the belt, shakes it into the hopper and returns. */
  private drawLeftHand(progress: number): void {
    const away = smoothstep(progress, 0, 0.14) - smoothstep(progress, 0.84, 0.98);
    const pouring = smoothstep(progress, 0.15, 0.32) - smoothstep(progress, 0.66, 0.82);
    this.point.copy(foregrip).lerp(belt, away).lerp(overHopper, pouring);
    this.point.y += pouring * 0.008 * Math.sin(progress * 70);
    this.placing
      .makeRotationZ(pouring * -0.55)
      .setPosition(this.point)
      .premultiply(this.matrix);
    const color = this.reading.color(this.reading.you);
    this.leftHand.put(this.placing, color);
    if (pouring > 0.01) this.pod.put(this.placing, color);
  }
}

function markerInHand() {
  const mesh = new MeshBuilder();
  addMarker(mesh, true);
  addArm(mesh, 1);
  return mesh.build();
}

function pod() {
  const mesh = new MeshBuilder().paint(steel).rod([-0.08, 0.02, -0.02], [0.12, 0.02, -0.02], 0.028, 0.03, 10);
  return mesh.dyed().rod([0.1, 0.02, -0.02], [0.16, 0.02, -0.02], 0.033, 0.033, 10).build();
}
