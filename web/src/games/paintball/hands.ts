/** The player's own marker and hands. They are a pass of their own, so they never sink into a wall. */
import { Matrix4, Object3D, PerspectiveCamera, Quaternion, Scene, Vector3 } from "three";
import { Constant, Hud, Player } from "../../generated/paintball";
import { Batch } from "../../render/batch";
import { Daylight } from "../../render/daylight";
import { clamp, damp, lerp, smoothstep, wrapAngle } from "../../render/easing";
import { Glow, Glows } from "../../render/effects/glows";
import { Mould } from "../../render/mould";
import { release } from "../../render/release";
import type { Pass } from "../../render/stage";
import type { Actor } from "./actors";
import { addMarker, chalk, graphite, hopper, muzzle, sightHeight, steel } from "./marker";
import { signals, weather } from "./palette";
import type { Reading } from "./reading";

/** Where the grip is from the eye, and how the marker is turned there. */
interface Hold {
  at: Vector3;
  turn: Vector3;
}

const hold = (x: number, y: number, z: number, pitch: number, yaw: number, roll: number): Hold => ({
  at: new Vector3(x, y, z),
  turn: new Vector3(pitch, yaw, roll),
});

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
const flashSeconds = 0.05;

export class Hands implements Pass {
  readonly scene = new Scene();
  readonly camera = new PerspectiveCamera(52, 1, 0.02, 4);
  private readonly daylight = new Daylight(weather);
  private readonly marker = new Batch(markerInHand(), 1);
  private readonly leftHand = new Batch(leftHand(), 1);
  private readonly pod = new Batch(pod(), 1);
  private readonly flash = new Glows(2);
  private readonly grip = new Object3D();
  private readonly turn = new Vector3();
  private readonly point = new Vector3();
  private readonly placing = new Matrix4();
  private readonly toView = new Quaternion();
  private readonly lag = { yaw: 0, pitch: 0 };
  private sprinting = 0;
  private reloading = 0;
  private stowed = 1;
  private kick = 0;
  private flashLeft = 0;

  constructor(
    private readonly eye: PerspectiveCamera,
    private readonly reading: Reading,
  ) {
    this.scene.add(this.daylight, this.marker, this.leftHand, this.pod, this.flash);
  }

  /** Kicks and flashes, and gives the point in the world that the muzzle seems to be at. */
  fire(muzzleInWorld: Vector3): Vector3 {
    this.kick = 1;
    this.flashLeft = flashSeconds;
    this.sprinting = 0;
    const widen = Math.tan((this.eye.fov * Math.PI) / 360) / Math.tan((this.camera.fov * Math.PI) / 360);
    muzzleInWorld.fromArray(muzzle).applyMatrix4(this.grip.matrix);
    return muzzleInWorld.multiply(this.point.set(widen, widen, 1)).applyMatrix4(this.eye.matrixWorld);
  }

  draw(body: Actor, sighted: number, dt: number, calm: boolean): void {
    const { reading } = this;
    const progress = reading.own(Hud.reload);
    const sprinting = reading.get(reading.body, Player.hands) === Constant.HandsSprinting;
    this.sprinting = damp(this.sprinting, sprinting ? 1 : 0, 10, dt);
    this.reloading = damp(this.reloading, progress > 0 && progress < 0.88 ? 1 : 0, 12, dt);
    this.stowed = damp(this.stowed, body.downFor > 0 ? 1 : 0, 9, dt);
    this.blendHolds(sighted);
    this.addMotion(body, (calm ? 0 : 1) * (1 - 0.9 * sighted), dt);
    this.addKick(1 - 0.75 * sighted, dt);
    this.grip.rotation.set(this.turn.x, this.turn.y, this.turn.z, "YXZ");
    this.grip.updateMatrix();

    this.toView.copy(this.eye.quaternion).invert();
    this.daylight.quaternion.copy(this.toView);
    this.marker.begin();
    this.marker.put(this.grip.matrix, reading.color(reading.you));
    this.drawLeftHand(progress);
    this.drawFlash(sighted, dt);
  }

  dispose(): void {
    release(this.scene);
  }

  private blendHolds(sighted: number): void {
    this.grip.position.copy(holds.hip.at);
    this.turn.copy(holds.hip.turn);
    this.blend(holds.sprint, this.sprinting);
    this.blend(holds.sights, sighted);
    this.blend(holds.reload, this.reloading);
    this.blend(holds.stowed, this.stowed);
    // A narrow window would lose the marker off its side.
    const room = Math.min(1, this.camera.aspect / 1.3);
    this.grip.position.x *= room;
    this.camera.fov = lerp(78, 52, room);
  }

  private blend({ at, turn }: Hold, share: number): void {
    this.grip.position.lerp(at, share);
    this.turn.lerp(turn, share);
  }

  /** The marker swings with the stride, and trails a turn of the head. */
  private addMotion({ gait, seconds }: Actor, amount: number, dt: number): void {
    const { lag, grip } = this;
    const { x: pitch, y: yaw } = this.eye.rotation;
    const yawLag = damp(clamp(wrapAngle(lag.yaw - yaw), -0.3, 0.3), 0, 14, dt);
    const pitchLag = damp(clamp(lag.pitch - pitch, -0.3, 0.3), 0, 14, dt);
    lag.yaw = yaw + yawLag;
    lag.pitch = pitch + pitchLag;
    const swing = Math.min(1.6, gait.speed / Constant.WalkSpeed) * (1 - gait.air) * (1 + 0.6 * this.sprinting);
    const dip = Math.cos(2 * gait.phase) * 0.005 * swing + Math.sin(seconds * 1.8) * 0.002;
    grip.position.x += (Math.sin(gait.phase) * 0.009 * swing - yawLag * 0.08) * amount;
    grip.position.y += (dip + pitchLag * 0.06 + gait.air * 0.018 - gait.crouch * 0.05) * amount;
    this.turn.x += pitchLag * 0.25 * amount;
    this.turn.y += yawLag * 0.25 * amount;
    this.turn.z += (yawLag * 0.3 + gait.twist * 0.03) * amount;
  }

  private addKick(lift: number, dt: number): void {
    this.grip.position.z += this.kick * 0.035 * lerp(0.6, 1, lift);
    this.turn.x += this.kick * 0.045 * lift;
    this.kick = damp(this.kick, 0, 20, dt);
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
      .premultiply(this.grip.matrix);
    const color = this.reading.color(this.reading.you);
    this.leftHand.begin();
    this.leftHand.put(this.placing, color);
    this.pod.begin();
    if (pouring > 0.01) this.pod.put(this.placing, color);
  }

  private drawFlash(sighted: number, dt: number): void {
    this.flash.begin();
    if (this.flashLeft <= 0) return;
    this.flashLeft -= dt;
    this.point.fromArray(muzzle).applyMatrix4(this.grip.matrix).z -= 0.04;
    const size = 1 - 0.5 * sighted;
    this.flash.shine(Glow.halo, this.point, 0.5 * size, this.reading.color(this.reading.you), 0.9);
    this.flash.shine(Glow.star, this.point, 0.24 * size, signals.muzzle, 0.95, Math.random() * Math.PI);
  }
}

/** A gloved fist round an upright grip at the origin, and its arm. `side` is -1 for the left. */
function addArm(mould: Mould, side: number): void {
  const along = (share: number) => [side * (0.025 + 0.3 * share), -0.025 - 0.3 * share, 0.03 + 0.36 * share] as const;
  mould
    .paint(graphite)
    .tone(1.5)
    .box([side * 0.016, -0.008, 0.014], [0.062, 0.092, 0.078], 0.02);
  for (let finger = 0; finger < 4; finger++) {
    mould.box([-side * 0.002, 0.026 - finger * 0.023, -0.018], [0.072, 0.022, 0.05], 0.008);
  }
  mould.rod([0, 0.03, 0.04], [-side * 0.036, 0.04, -0.01], 0.016, 0.013, 6).rod(along(0), along(0.1), 0.034, 0.036);
  mould.paint(0xffffff, { dye: 1 }).box([side * 0.046, -0.004, 0.01], [0.012, 0.056, 0.046], 0.005);
  mould.rod(along(0.14), along(1), 0.042, 0.056);
  mould.paint(chalk).rod(along(0.08), along(0.15), 0.043, 0.046).rod(along(0.3), along(0.35), 0.047, 0.048);
}

function markerInHand() {
  const mould = new Mould();
  addMarker(mould, true);
  addArm(mould, 1);
  return mould.build();
}

function leftHand() {
  const mould = new Mould();
  addArm(mould, -1);
  return mould.build();
}

function pod() {
  const mould = new Mould().paint(steel).rod([-0.08, 0.02, -0.02], [0.12, 0.02, -0.02], 0.028, 0.03, 10);
  return mould.paint(0xffffff, { dye: 1 }).rod([0.1, 0.02, -0.02], [0.16, 0.02, -0.02], 0.033, 0.033, 10).build();
}
