/** One player, as they are drawn. */
import { Color, Vector2 } from "three";
import { Constant, Person as Pose } from "../../../generated/sums";
import type { Records } from "../../../sdk";
import { readPoint, wrapAngle } from "../../../sdk/render";
import { PersonPose } from "./rig";

/** How long arms stay up after a shot, in seconds. */
const followThrough = 1.1;

export class Person extends PersonPose {
  present = false;
  character = 0;
  stance: number = Constant.open;
  joy = 0;
  /** Follows `joy`, for a bar that slides. */
  shownJoy = 0;
  readonly color = new Color();
  hex = 0;
  name = "";
  /** Where the feet are on the screen. */
  readonly spot = new Vector2();
  /** What began in this frame. */
  arrived = false;
  empowered = false;
  fell = false;
  /** Where the arms are to point, from straight ahead, or NaN to let them swing. */
  wantedAim = Number.NaN;
  private generation = -1;
  private sinceShot = followThrough;
  private shotYaw = 0;
  private cheering = 0;
  private colorText = "";

  constructor(readonly player: number) {
    super();
    this.seconds = player;
  }

  get out(): boolean {
    return this.stance === Constant.out;
  }

  using(character: number): boolean {
    return this.stance === Constant.empowered && this.character === character;
  }

  /** `known` says that they were drawn in the last frame. */
  read(poses: Records, record: number, known: boolean): void {
    const stance = poses.get(record, Pose.stance);
    const same = known && poses.generation(record) === this.generation;
    const character = poses.get(record, Pose.character);
    readPoint(poses, record, this.feet);
    this.yaw = poses.get(record, Pose.yaw);
    this.joy = poses.get(record, Pose.joy);
    this.arrived = stance === Constant.guarded && known && (!same || character !== this.character);
    this.empowered = same && stance === Constant.empowered && this.stance !== stance;
    this.fell = same && stance === Constant.out && !this.out;
    this.generation = poses.generation(record);
    this.character = character;
    this.stance = stance;
    this.present = true;
    if (!same) this.reset();
    if (this.arrived) this.size = 0.3;
  }

  dress(name: string, color: string): void {
    this.name = name;
    if (color === this.colorText) return;
    this.colorText = color;
    this.hex = this.color.set(color).getHex();
  }

  fire(yaw: number): void {
    this.shotYaw = yaw;
    this.sinceShot = 0;
    this.ready = this.thrust = 1;
    this.aim = wrapAngle(yaw - this.yaw);
  }

  celebrate(): void {
    this.cheering = 0.5;
  }

  advance(dt: number): void {
    const quick = 1 - Math.exp(-14 * dt);
    const slow = 1 - Math.exp(-7 * dt);
    this.seconds += dt;
    this.sinceShot += dt;
    this.cheering -= dt;
    const following = this.sinceShot < followThrough && (this.sinceShot < 0.2 || Number.isNaN(this.wantedAim));
    const aim = following ? Math.max(-1.2, Math.min(1.2, wrapAngle(this.shotYaw - this.yaw))) : this.wantedAim;
    if (!Number.isNaN(aim)) this.aim += (aim - this.aim) * quick;
    else this.aim -= this.aim * slow;
    this.ready += ((Number.isNaN(aim) ? 0 : 1) - this.ready) * quick;
    this.cheer += ((this.cheering > 0 || this.using(Constant.therapist) ? 1 : 0) - this.cheer) * quick;
    this.size += ((this.out ? 0 : 1) - this.size) * (this.out ? slow : quick);
    this.shownJoy += (this.joy - this.shownJoy) * slow;
    this.thrust -= this.thrust * slow;
    this.flinch -= this.flinch * slow;
    this.gait.advance(this.feet, this, false, dt);
  }

  private reset(): void {
    this.gait.reset(this.feet);
    this.shownJoy = this.joy;
    this.size = this.out ? 0 : 1;
    this.sinceShot = followThrough;
  }
}
