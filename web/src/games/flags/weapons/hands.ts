/** The player's own arms: pumping as they run, on a ledge, and holding, switching on and reloading a weapon. */
import { Color, Matrix4, Quaternion, Vector3 } from "three";
import { Constant, Hud, Figure as Motion, Player, View } from "../../../generated/flags";
import { type Batch, buildGeometry, damp, Glow, Glows, halfHeight, smoothstep } from "../../../sdk/render";
import { armGeometry, Viewmodel } from "../../../sdk/shooter";
import type { Reading } from "../reading";
import { stroke } from "../runners/moves";
import type { Runner } from "../runners/runner";
import * as holds from "./holds";
import { lightOf, type Weapon, weapons } from "./weapons";

const upright = new Quaternion();
const lifeSize = new Vector3(1, 1, 1);
/** Where a new battery comes from, out of sight. */
const pouch = new Vector3(-0.18, -0.55, -0.4);

/** Rises from 0 to 1 over the first `edge` of a span, and falls over the last. */
const swell = (progress: number, edge: number) => smoothstep(progress, 0, edge) - smoothstep(progress, 1 - edge, 1);

interface Arm {
  side: number;
  batch: Batch;
  /** Where the fist is while it holds nothing, from the eye. */
  free: Vector3;
}

export class Hands extends Viewmodel<Reading> {
  private readonly left = this.addArm(-1);
  private readonly right = this.addArm(1);
  private readonly bodies = weapons.map((weapon) => weapon && this.parts.batch(buildGeometry(weapon.addBody), 1));
  private readonly cells = weapons.map(
    (weapon) => weapon?.addCell && this.parts.batch(buildGeometry(weapon.addCell), 1),
  );
  private readonly glows = this.parts.include(new Glows(16));
  private readonly light = new Color();
  private readonly point = new Vector3();
  private readonly fist = new Vector3();
  private readonly wrist = new Quaternion();
  private readonly placing = new Matrix4();
  private stowed = 0;
  private hurried = 0;

  /** It also tells the runner where in the world the muzzle seems to be. */
  draw(own: Runner, dt: number): void {
    this.moveFreely(this.left, own, dt);
    this.moveFreely(this.right, own, dt);
    this.stowed = damp(this.stowed, own.clinging || own.move === Constant.MoveTackle ? 1 : 0, 22, dt);
    const weapon = weapons[own.weapon];
    this.stride = Math.min(2.4, own.gait.speed / 3.5);
    if (weapon) this.chooseHold(own, dt);
    this.settle(own, 0, dt);
    if (weapon && this.stowed < 0.7) this.drawArmed(own, weapon);
    else {
      this.drawArm(this.left, this.left.free, own, 0);
      this.drawArm(this.right, this.right.free, own, 0);
    }
    this.drawFlash(this.light, 0.8, dt);
  }

  private addArm(side: number): Arm {
    return { side, batch: this.parts.batch(armGeometry(side), 1), free: new Vector3(0, -0.5, -0.4) };
  }

  /** How much wider the world's picture is than this one. */
  private get widening(): number {
    return halfHeight(this.eye.fov) / halfHeight(this.camera.fov);
  }

  private moveFreely({ free, side }: Arm, own: Runner, dt: number): void {
    const { point } = this;
    const { gait, move } = own;
    const effort =
      smoothstep(gait.speed, 0.5, Constant.SprintSpeed) * (1 - gait.air) * (this.reading.reducedMotion ? 0.3 : 1);
    const swing = Math.sin(gait.phase) * side * effort;
    point.set(
      side * (0.26 - 0.07 * swing),
      -0.38 + 0.15 * Math.sqrt(effort) + 0.1 * swing + 0.18 * gait.air - 0.1 * gait.crouch,
      -0.6 - 0.08 * swing,
    );
    point.x += side * 0.08 * gait.air;
    if (move === Constant.MoveSlide) point.set(side * 0.38, -0.17 + side * 0.04, -0.64);
    if (move === Constant.MoveDash) point.set(side * 0.4, -0.3, -0.4);
    if (move === Constant.MoveTackle) point.set(side * 0.16, -0.08 + side * 0.03, -0.6);
    if (own.motion(Motion.wallSide) === side) point.set(side * 0.36, -0.04, -0.66);
    // A narrow window is a tall one too, and the hands keep to its corners.
    const room = Math.min(1, this.camera.aspect / 1.3);
    point.x *= room;
    point.y *= 2 - room;
    if (own.clinging || move === Constant.MoveVault) this.findLedge(own, side);
    free.lerp(point, 1 - Math.exp(-22 * dt));
  }

  private findLedge(own: Runner, side: number): void {
    const { point } = this;
    const wall = own.body(Player.wall);
    const [ahead, aside] = [Constant.HalfWidth + 0.12, side * 0.3];
    point.set(Math.cos(wall) * aside - Math.sin(wall) * ahead, 0, -Math.sin(wall) * aside - Math.cos(wall) * ahead);
    point.add(own.feet).setY(this.reading.view(View.ledge)).applyMatrix4(this.eye.matrixWorldInverse);
    point.set(point.x / this.widening, point.y / this.widening, point.z).clampLength(0.68, 0.8);
  }

  private chooseHold(own: Runner, dt: number): void {
    const { hands, weapon } = own;
    const progress = own.motion(Motion.handsProgress);
    const atRest = hands === Constant.HandsReady && own.kick < 0.01 && weapon !== Constant.WeaponKatana;
    this.hurried = damp(this.hurried, atRest ? this.reading.view(View.pace) : 0, atRest ? 5 : 30, dt);
    this.blend(holds.ready[weapon] ?? holds.lowered, 1);
    this.blend(holds.sprinting, this.hurried * 0.7);
    if (hands === Constant.HandsSwitchingOn) {
      this.blend(holds.switchingOn[weapon] ?? holds.lowered, 1 - smoothstep(progress, 0.72, 1));
      this.blend(holds.lowered, 1 - smoothstep(progress, 0, 0.25));
    }
    if (hands === Constant.HandsDrawing) this.blend(holds.lowered, 1 - smoothstep(progress, 0, 1));
    if (hands === Constant.HandsReloading) this.blend(holds.reloading[weapon] ?? holds.lowered, swell(progress, 0.16));
    if (hands === Constant.HandsLocked) this.blend(holds.locked, 1);
    if (weapon === Constant.WeaponKatana) this.swing(own);
    this.blend(holds.lowered, this.stowed + Math.sin(own.seconds * 70) * 0.012 * this.strain(own));
  }

  private swing(own: Runner): void {
    const cut = holds.cuts[own.body(Player.cut) % holds.cuts.length];
    const swung = stroke(own);
    if (!cut) return;
    if (own.hands === Constant.HandsStriking) {
      this.blend(cut[0], 1);
      this.blend(cut[1], (swung + 1) / 2);
    } else this.blend(cut[swung < 0 ? 0 : 1], Math.abs(swung));
  }

  /** How hard the weapon shakes, from 0 to 1. */
  private strain(own: Runner): number {
    if (own.hands === Constant.HandsArcing) return 0.4 + this.reading.hud(Hud.heat);
    if (own.hands === Constant.HandsLocked) return 1;
    const gathering = own.hands === Constant.HandsCharging || own.hands === Constant.HandsPoised;
    return gathering ? own.motion(Motion.handsProgress) : 0;
  }

  private drawArmed(own: Runner, weapon: Weapon): void {
    const { matrix, point, fist, light } = this;
    const katana = own.weapon === Constant.WeaponKatana;
    this.bodies[own.weapon]?.put(matrix, lightOf(own, light));
    this.drawArm(this.right, fist.setFromMatrixPosition(matrix), own, katana ? 0.35 : 0.8);
    if (weapon.fore) fist.copy(weapon.fore).applyMatrix4(matrix);
    else fist.copy(this.left.free);
    if (weapon.button && own.hands === Constant.HandsSwitchingOn) {
      fist.lerp(point.copy(weapon.button).applyMatrix4(matrix), swell(own.motion(Motion.handsProgress), 0.35));
    }
    this.drawCell(own, weapon);
    this.drawArm(this.left, fist, own, weapon.fore ? 0.4 : 0);

    const strain = this.strain(own);
    this.muzzle.copy(weapon.muzzle);
    point.copy(weapon.muzzle).applyMatrix4(matrix);
    if (strain > 0 && !katana) this.glows.shine(Glow.star, point, 0.05 + 0.2 * strain, light, 0.9, own.seconds * 20);
    own.muzzle.set(point.x * this.widening, point.y * this.widening, point.z).applyMatrix4(this.eye.matrixWorld);
    for (let n = 0; katana && n < 12; n++) {
      point.set(0, 0.14 + n * 0.065, n * n * 0.0004 - 0.012).applyMatrix4(matrix);
      this.glows.shine(Glow.halo, point, 0.16 + 0.14 * strain, light, 0.35 * Math.max(light.r, light.b));
    }
  }

  /** The spent battery flies off, and the left hand brings another from the hip and drives it home. */
  private drawCell(own: Runner, weapon: Weapon): void {
    const { matrix, point, placing } = this;
    const progress = own.hands === Constant.HandsReloading ? own.motion(Motion.handsProgress) : 1;
    const spent = progress < 0.4;
    const out = spent ? smoothstep(progress, 0.12, 0.3) * 0.14 : (1 - smoothstep(progress, 0.64, 0.78)) * 0.1;
    point.copy(weapon.socket).addScaledVector(weapon.outward, out).applyMatrix4(matrix);
    if (spent) point.y -= smoothstep(progress, 0.22, 0.4) ** 2 * 0.6;
    else point.lerp(pouch, 1 - smoothstep(progress, 0.4, 0.62));
    const fresh = !spent && progress < 1;
    this.cells[own.weapon]?.put(placing.copy(matrix).setPosition(point), fresh ? weapon.light : this.light);
    point.x -= 0.045;
    point.y += weapon.outward.y * 0.03;
    this.fist.lerp(spent ? pouch : point, smoothstep(progress, 0, 0.25) - smoothstep(progress, 0.84, 1));
  }

  /** `turned` is the share of the weapon's turn that the wrist follows. */
  private drawArm({ batch }: Arm, fist: Vector3, own: Runner, turned: number): void {
    this.wrist.setFromRotationMatrix(this.matrix).slerp(upright, 1 - turned);
    batch.put(this.placing.compose(fist, this.wrist, lifeSize), this.reading.tint(own.team));
  }
}
