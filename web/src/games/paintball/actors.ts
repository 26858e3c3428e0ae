/** What the page remembers of each figure from one frame to the next. */
import { Vector3 } from "three";
import { Constant, Hunter, Player, Vitals, Wanderer } from "../../generated/paintball";
import type { Records } from "../../sdk";
import { damp, dampAngle, Figure, readPoint, zero } from "../../sdk/render";
import type { Reading } from "./reading";

/** A figure grows as it appears, and shrinks away just before the host removes it. */
const growSeconds = 0.25;

export class Actor extends Figure {
  override scale = zero;
  kind = 0;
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
    // The gait uses the position relative to the slider, so a rider who stands still does not walk.
    this.walked.copy(readPoint(poses, record, this.feet));
    const offset = carriedBy(carrier);
    if (offset) this.walked.sub(offset);
    if (kind !== this.kind || poses.generation(record) !== this.generation)
      this.appear(kind, poses.generation(record), yaw);
    if (carrier !== this.carrier) this.gait.rebase(this.walked);
    this.carrier = carrier;

    // An NPC's yaw is coarse on the wire, and a player's must not lag their aim.
    this.yaw = kind === Player.kind ? yaw : dampAngle(this.yaw, yaw, 18, dt);
    this.pass(this.walked, stance === Constant.StanceAir, stance === Constant.StanceDown, dt);
    this.grow(dt);
    if (kind === Player.kind) this.followPlayer(poses, record, reading, dt);
    else if (kind === Hunter.kind) this.followHunter(poses, record, dt);
    else this.fallYaw = poses.get(record, Wanderer.fall);
  }

  private appear(kind: number, generation: number, yaw: number): void {
    this.kind = kind;
    this.yaw = yaw;
    this.age = 0;
    this.renew(generation, this.walked);
  }

  private grow(dt: number): void {
    this.age += dt;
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
