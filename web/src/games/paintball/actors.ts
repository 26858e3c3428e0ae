/** What the page remembers of each figure from one frame to the next. */
import { Vector3 } from "three";
import type { Records } from "../../core/types";
import { Constant, Hunter, Player, Vitals, Wanderer } from "../../generated/paintball";
import { damp, dampAngle } from "../../render/easing";
import { Posture } from "../../render/figure/skeleton";
import { readPoint } from "../../render/records";
import type { Reading } from "./reading";

const fallSeconds = 0.45;
/** A figure grows as it appears, and shrinks away just before the host removes it. */
const growSeconds = 0.25;

export class Actor extends Posture {
  kind = 0;
  generation = -1;
  /** Seconds spent down, or 0 while standing. */
  downFor = 0;
  /** Fades from 1 after a hit. */
  flinch = 0;
  /** Under its feet, at the height that it last stood at. */
  readonly ground = new Vector3();
  readonly muzzle = new Vector3();
  private carrier = 0;
  private age = 0;
  private readonly walked = new Vector3();

  /** Follows a Player, Hunter or Wanderer pose. `carriedBy` is the offset of a slider. */
  follow(
    poses: Records,
    record: number,
    reading: Reading,
    carriedBy: (mover: number) => Vector3 | undefined,
    dt: number,
  ) {
    const kind = poses.kind(record);
    const layout = kind === Player.kind ? Player : kind === Hunter.kind ? Hunter : Wanderer;
    const stance = poses.get(record, layout.stance);
    const yaw = poses.get(record, layout.yaw);
    const carrier = kind === Player.kind ? poses.get(record, Player.carrier) : 0;
    // Legs answer to the ground under them, so a rider who stands still does not walk.
    this.walked.copy(readPoint(poses, record, this.feet));
    const offset = carriedBy(carrier);
    if (offset) this.walked.sub(offset);
    if (kind !== this.kind || poses.generation(record) !== this.generation)
      this.appear(kind, poses.generation(record), yaw);
    if (carrier !== this.carrier) this.gait.rebase(this.walked);
    this.carrier = carrier;

    // An NPC's yaw is coarse on the wire, and a player's must not lag their aim.
    this.yaw = kind === Player.kind ? yaw : dampAngle(this.yaw, yaw, 18, dt);
    this.gait.advance(this.walked, this.yaw, stance === Constant.StanceAir, dt);
    this.ground.set(
      this.feet.x,
      stance === Constant.StanceAir ? Math.min(this.ground.y, this.feet.y) : this.feet.y,
      this.feet.z,
    );
    this.pass(stance === Constant.StanceDown, dt);
    if (kind === Player.kind) this.followPlayer(poses, record, reading, dt);
    else if (kind === Hunter.kind) this.followHunter(poses, record, dt);
    else this.fallYaw = poses.get(record, Wanderer.fall);
  }

  private appear(kind: number, generation: number, yaw: number): void {
    this.kind = kind;
    this.generation = generation;
    this.yaw = yaw;
    this.age = this.downFor = this.flinch = this.kick = 0;
    this.gait.reset(this.walked);
  }

  private pass(down: boolean, dt: number): void {
    this.age += dt;
    this.seconds += dt;
    this.downFor = down ? this.downFor + dt : 0;
    this.kick = damp(this.kick, 0, 16, dt);
    this.flinch = damp(this.flinch, 0, 12, dt);
    const falling = this.downFor / fallSeconds;
    // It topples ever faster, and bounces once.
    this.fall =
      falling < 1 ? falling * (0.35 + 0.65 * falling) : 1 - 0.07 * Math.sin(Math.min(Math.PI, (falling - 1) * 6));
    // A player can be hit from the first moment, so only NPCs grow.
    const grown = this.kind === Player.kind ? 1 : this.age / growSeconds;
    this.scale = Math.max(0.01, Math.min(1, grown, (Constant.DownSeconds - this.downFor) / growSeconds));
  }

  private followPlayer(poses: Records, record: number, reading: Reading, dt: number): void {
    const hands = poses.get(record, Player.hands);
    const reloading = hands === Constant.HandsReloading;
    this.pitch = poses.get(record, Player.pitch);
    this.aim = damp(this.aim, hands === Constant.HandsSprinting ? 0 : reloading ? 0.45 : 1, 14, dt);
    this.loading = damp(this.loading, reloading ? 1 : 0, 12, dt);
    this.fallYaw = reading.vitals(poses.slot(record), Vitals.fall);
  }

  private followHunter(poses: Records, record: number, dt: number): void {
    const alert = poses.get(record, Hunter.alert);
    this.pitch = damp(this.pitch, alert * poses.get(record, Hunter.pitch), 10, dt);
    this.aim = damp(this.aim, alert, 9, dt);
    this.fallYaw = poses.get(record, Hunter.fall);
  }
}
