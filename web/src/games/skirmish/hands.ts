/** The player's own gun and hands. */
import { Color, Euler, Matrix4, Vector3 } from "three";
import { Constant, Hud, View } from "../../generated/skirmish";
import { damp, MeshBuilder, Pool, smoothstep } from "../../sdk/render";
import { armGeometry, hold, Viewmodel } from "../../sdk/shooter";
import { Arsenal } from "./guns/arsenal";
import { knife } from "./guns/gear";
import { Metal } from "./guns/gun-builder";
import { Fitted, type Gun, grenades, gunOf, muzzleOf, sightHeight } from "./guns/guns";
import type { Reading } from "./reading";
import type { Soldier } from "./soldier";

const holds = {
  hip: hold(0.23, -0.275, -0.66, 0.03, 0.07, -0.04),
  handgunHip: hold(0.19, -0.215, -0.6, 0.04, 0.1, -0.05),
  sprint: hold(0.2, -0.29, -0.64, -0.2, 0.75, 0.3),
  handgunSprint: hold(0.2, -0.24, -0.5, 0.8, 0.2, 0.1),
  slide: hold(0.17, -0.25, -0.64, 0.05, 0.08, 0.4),
  reload: hold(0.2, -0.2, -0.7, 0.3, 0.5, -0.55),
  bolt: hold(0.21, -0.27, -0.62, 0.12, 0.16, 0.3),
  aside: hold(0.32, -0.4, -0.5, -0.15, -0.1, -0.3),
  stowed: hold(0.25, -0.65, -0.4, -0.8, 0.2, 0),
};

/** The left hand's way through a stab and through a throw, from the eye: to it, through it, and out of sight again. */
const swings = {
  knife: [
    hold(-0.3, -0.14, -0.5, 0.9, 0.3, 0.3),
    hold(-0.03, -0.13, -0.62, 0.3, -0.75, 0.15),
    hold(-0.1, -0.6, -0.4, -0.3, -0.9, 0),
  ],
  throw: [
    hold(-0.26, -0.1, -0.42, 0.4, 0, -0.2),
    hold(-0.1, -0.02, -0.72, -0.5, -0.2, -0.2),
    hold(-0.25, -0.6, -0.5, -0.9, 0, 0),
  ],
} as const;
/** The share of a throw after which the grenade has left the hand. */
const released = Constant.ReleaseSeconds / Constant.ThrowSeconds;

const belt = new Vector3(-0.1, -0.42, 0.12);
const overFist = new Vector3(0.015, 0.05, -0.02);
const fireColor = new Color(0xffb24a);
const casings = 8;

/** Rises from 0 to 1 over one span of a progress, and falls again over another. */
function during(progress: number, rises: number, risen: number, falls: number, fallen: number): number {
  return smoothstep(progress, rises, risen) - smoothstep(progress, falls, fallen);
}

export class Hands extends Viewmodel<Reading> {
  private readonly arsenal = this.parts.include(new Arsenal(1, "none"));
  private readonly right = this.parts.batch(armGeometry(1), 1);
  private readonly left = this.parts.batch(armGeometry(-1), 1);
  private readonly knife = this.parts.batch(knife(), 1);
  private readonly grenades = grenades.map(({ shape }) => this.parts.batch(shape(), 1));
  private readonly brass = this.parts.batch(casing(), casings);
  private readonly sights = hold(0, 0, 0, 0, 0, 0);
  private readonly swing = hold(0, 0, 0, 0, 0, 0);
  private readonly point = new Vector3();
  private readonly pull = new Vector3();
  private readonly angles = new Euler(0, 0, 0, "YXZ");
  private readonly placing = new Matrix4();
  private readonly ejected = new Pool(
    casings,
    () => new Vector3(),
    (from, { progress }) => {
      this.point.set(progress * 0.5, progress * (0.4 - 0.7 * progress), progress * 0.1).add(from);
      this.brass.place(this.point, 1, progress * 9, undefined, progress * 14);
    },
  );
  private sprinting = 0;
  private reloading = 0;
  private sinceShot = 9;

  override fire(muzzleInWorld: Vector3): Vector3 {
    const gun = gunOf(this.reading.hud(Hud.gun));
    this.sprinting = this.sinceShot = 0;
    if (!gun.action) this.ejected.take(0.4).set(0.03, 0.09, -0.07).applyMatrix4(this.matrix);
    return super.fire(muzzleInWorld, gun.kick);
  }

  draw(body: Soldier, dt: number): void {
    const { reading } = this;
    const index = reading.hud(Hud.gun);
    const fitted = reading.hud(Hud.attachments);
    const gun = gunOf(index);
    const sighted = smoothstep(reading.view(View.sights), 0, 1);
    const color = reading.tint(reading.you);
    this.sinceShot += dt;
    muzzleOf(index, fitted, this.muzzle);
    this.blendHolds(body, gun, fitted, sighted, dt);
    this.stride = Math.min(1.6, body.gait.speed / Constant.WalkSpeed) * (1 + 0.8 * this.sprinting) * (1 - body.slide);
    this.settle(body, sighted, dt);

    this.pullMagazine(gun);
    this.arsenal.show(
      index,
      fitted,
      this.matrix,
      color,
      this.placing.identity().setPosition(this.pull).premultiply(this.matrix),
    );
    this.right.put(this.matrix, color);
    this.placeLeftHand(gun, fitted);
    this.left.put(this.placing, color);
    this.ejected.advance(dt);
    this.drawFlash(fireColor, (fitted & Fitted.suppressor ? 0.25 : gun.flash) * (1 - 0.45 * sighted), dt);
  }

  /** How far a task of the hands has come, or 0 if they are at another. */
  private progress(task: number): number {
    return this.reading.hud(Hud.hands) === task ? this.reading.hud(Hud.progress) : 0;
  }

  private blendHolds(body: Soldier, gun: Gun, fitted: number, sighted: number, dt: number): void {
    const { model, action } = gun;
    const reload = this.progress(Constant.HandsReloading);
    const swap = this.progress(Constant.HandsSwapping);
    const swing = this.progress(Constant.HandsKnifing) + this.progress(Constant.HandsThrowing);
    this.sprinting = damp(this.sprinting, this.reading.hud(Hud.hands) === Constant.HandsSprinting ? 1 : 0, 10, dt);
    this.reloading = damp(this.reloading, reload > 0 && reload < 0.86 ? 1 : 0, 11, dt);
    this.sights.at.set(0, -sightHeight(gun, fitted), model.handgun ? -0.42 : -0.31);
    this.blend(model.handgun ? holds.handgunHip : holds.hip, 1);
    this.blend(model.handgun ? holds.handgunSprint : holds.sprint, this.sprinting);
    this.blend(holds.slide, body.slide);
    if (action === "bolt") this.blend(holds.bolt, during(this.sinceShot, 0.2, 0.4, 0.8, 1.05));
    this.blend(this.sights, sighted);
    this.blend(holds.reload, this.reloading * (1 - 0.12 * during(reload, 0.66, 0.7, 0.7, 0.8)));
    this.blend(holds.aside, during(swing, 0, 0.1, 0.55, 1));
    this.blend(holds.stowed, swap > 0 ? (1 - swap) ** 2 : 0);
  }

  /** In a reload the magazine comes out, goes down to the belt, and a new one is pressed home. */
  private pullMagazine({ action }: Gun): void {
    const reload = this.progress(Constant.HandsReloading);
    // A pump gun is fed a shell at a time.
    const progress = action === "pump" && reload > 0.1 && reload < 0.85 ? (reload * 4 - 0.4) % 1 : reload;
    this.pull.set(action === "cylinder" ? -0.06 : 0, action === "cylinder" ? 0 : -0.08, 0);
    this.pull
      .multiplyScalar(during(progress, 0.12, 0.22, 0.62, 0.69))
      .lerp(belt, during(progress, 0.2, 0.38, 0.42, 0.62));
  }

  private placeLeftHand({ model, action }: Gun, fitted: number): void {
    const stab = this.progress(Constant.HandsKnifing);
    const thrown = this.progress(Constant.HandsThrowing);
    if (stab > 0) {
      this.knife.put(this.swingHand(swings.knife, stab, 0));
      return;
    }
    if (thrown > 0) {
      this.swingHand(swings.throw, thrown, 0.15);
      if (thrown < released)
        this.grenades[this.reading.hud(Hud.throwing)]?.place(
          this.point.setFromMatrixPosition(this.placing).add(overFist),
          0.75,
        );
      return;
    }
    const { point } = this;
    const { 0: forward, 1: up } = model.fore;
    if (model.handgun) point.set(-0.022, -0.03, -0.012);
    else point.set(-0.012, up / 100 - (fitted & Fitted.grip ? 0.055 : 0.03), -forward / 100);
    if (action === "pump") point.z += 0.09 * during(this.sinceShot, 0.18, 0.32, 0.36, 0.5);
    this.swing.at.set(-0.015, model.well[1] / 100, -model.well[0] / 100).add(this.pull);
    point.lerp(this.swing.at, during(this.progress(Constant.HandsReloading), 0, 0.1, 0.76, 0.92));
    this.placing.identity().setPosition(point).premultiply(this.matrix);
  }

  private swingHand(way: (typeof swings)[keyof typeof swings], progress: number, windUp: number): Matrix4 {
    const { at, turn } = this.swing;
    const through = smoothstep(progress, windUp, windUp + 0.22);
    const away = smoothstep(progress, 0.45, 0.9);
    at.lerpVectors(way[0].at, way[1].at, through).lerp(way[2].at, away);
    turn.lerpVectors(way[0].turn, way[1].turn, through).lerp(way[2].turn, away);
    return this.placing.makeRotationFromEuler(this.angles.setFromVector3(turn)).setPosition(at);
  }
}

function casing() {
  return new MeshBuilder()
    .paint(Metal.brass, { glow: 0.4 })
    .rod([0, 0, -0.014], [0, 0, 0.014], 0.004, 0.0055, 6)
    .build();
}
