/** The players as others see them, and the player's own legs and shadow. */
import { Color, Matrix4, Object3D, Vector3 } from "three";
import { Card, Constant } from "../../../generated/flags";
import type { ViewContext } from "../../../sdk";
import { footsteps } from "../../../sdk/audio";
import { blobShadows, Crowd, Glow, Joint, MeshBuilder, SceneLayer, smoothstep, white } from "../../../sdk/render";
import { addEmblems } from "../emblems";
import { type Reading, teams } from "../reading";
import type { Armoury } from "../weapons/armoury";
import { lightOf, weapons } from "../weapons/weapons";
import type { World } from "../world";
import { characters, figureOf } from "./characters";
import { chest, legs, limbs, RunnerRig } from "./rig";
import type { Runner } from "./runner";

const most = Constant.MaxPlayers;
const spark = new Color(0xbff4ff);
const dust = new Color(0xf1ece2);
const trail = { count: 1, size: 0.16, reach: 0.3, rise: 0.2, life: 0.4 };
const embers = { count: 2, speed: 2.5, size: 0.05, life: 0.6 };
const shoulderHeight = 1.2;
const disintegrationSeconds = 1.1;
/** The player's own body leans back from the eye, so that they see their legs: in a slide, without looking down. */
const underEye = new Matrix4().makeRotationX(0.5).setPosition(0, 0, -0.3);
const aheadOfEye = new Matrix4().makeRotationX(0.25).setPosition(0, 0.05, -0.62);

export class Figures extends SceneLayer<World, Reading> {
  private readonly rig = new RunnerRig();
  /** A severed limb is one more figure. */
  private readonly crowds = characters.map((character) =>
    this.include(new Crowd(figureOf(character, this.world.theme.headgear), 2 * most)),
  );
  private readonly shadow = this.include(new Crowd(figureOf(characters[0]), 1));
  private readonly badges = teams.map((team) => this.batch(badge(team), most));
  private readonly shadows = this.include(blobShadows(most));
  private readonly placing = new Matrix4();
  private readonly point = new Vector3();
  private readonly tint = new Color();
  /** Trails and sparks come at a steady rate, whatever the frame rate. */
  private emitting = false;

  constructor(
    private readonly context: ViewContext,
    world: World,
    reading: Reading,
    private readonly armoury: Armoury,
  ) {
    super(world, reading);
    Object.assign(this.shadow.material, { colorWrite: false, depthWrite: false });
  }

  /** `inside` is the runner seen in first person, if any. */
  draw(inside: Runner | undefined, dt: number): void {
    const { world } = this;
    this.begin();
    this.shadows.visible = this.context.stage.tier.shadowTexels === 0;
    this.emitting = Math.floor(world.seconds * 30) !== Math.floor((world.seconds - dt) * 30);
    for (let player = 0; player < most; player++) {
      const runner = this.reading.runner(player);
      if (!runner) continue;
      if (runner !== inside && runner.gait.stepped) world.sound.playAt(footsteps.light, runner.feet);
      if (runner !== inside && !world.shows(runner.feet)) {
        // Out of sight there is no pose, and their shots come from the shoulder.
        runner.muzzle.copy(runner.feet).y += shoulderHeight;
        continue;
      }
      this.rig.ease(runner, dt);
      this.rig.perform(runner);
      if (runner === inside) this.drawOwn(runner);
      else if (runner.down) this.drawFallen(runner);
      else this.drawStanding(runner);
    }
  }

  private drawOwn(runner: Runner): void {
    const { rig } = this;
    if (!this.shadows.visible) this.shadow.show(rig, white);
    if (runner.move === Constant.MoveFlip) return;
    const sliding = runner.move === Constant.MoveSlide;
    rig.root.multiply(sliding ? aheadOfEye : underEye);
    rig.joint(Joint.chest).copy(rig.joint(Joint.hips));
    rig.keep(sliding ? legs : legs | chest);
    this.show(runner, this.reading.tint(runner.team));
  }

  private drawStanding(runner: Runner): void {
    const { world, rig, placing } = this;
    const color = this.reading.tint(runner.team);
    const weapon = weapons[runner.weapon];
    rig.locate(Joint.weapon, placing);
    if (weapon) runner.muzzle.copy(weapon.muzzle).applyMatrix4(placing);
    if (!runner.clinging) this.armoury.show(runner.weapon, placing, lightOf(runner, this.tint));
    this.show(runner, this.tint.copy(color).lerp(white, runner.flinch * 0.8));
    this.badges[runner.team - 1]?.put(rig.locate(Joint.chest, placing));
    this.shadows.place(runner.ground, 0.42);
    this.point.set(0, 0.3, 0).applyMatrix4(placing);
    this.drawWake(runner, color);
    if (!world.demo) this.drawSigns(runner, color);
  }

  private drawWake(runner: Runner, color: Readonly<Color>): void {
    const { effects, puffs } = this.world;
    const { move } = runner;
    if (runner.hands === Constant.HandsCharging || runner.hands === Constant.HandsPoised) {
      effects.glows.shine(Glow.halo, runner.muzzle, 0.9, lightOf(runner, this.tint), 0.9);
    }
    if (runner.hands === Constant.HandsStriking)
      effects.flash(Glow.halo, runner.muzzle, lightOf(runner, this.tint), 1.1, 0.25);
    if (!this.emitting) return;
    if (move === Constant.MoveDash || move === Constant.MoveTackle)
      effects.flash(Glow.halo, this.point, color, 1.7, 0.3);
    if (move === Constant.MoveSlide || move === Constant.MoveWallRun)
      puffs.blow(runner.feet, Object3D.DEFAULT_UP, dust, trail);
    if (runner.card(Card.slowed) || move === Constant.MoveStumble)
      effects.burst(this.point, Object3D.DEFAULT_UP, spark, embers);
    if (runner.card(Card.overheated) && runner.weapon === Constant.WeaponRail) {
      puffs.blow(runner.muzzle, Object3D.DEFAULT_UP, dust, trail);
    }
  }

  private drawSigns(runner: Runner, color: Readonly<Color>): void {
    const { world, reading, point } = this;
    const { input } = this.context;
    if (runner.team !== reading.team && !reading.timed && input?.assisting) world.offer(input, point, 0.4);
    if (!this.context.options().nameTags || reading.isYou(runner.player)) return;
    point.y += 0.85;
    world.tag(
      point,
      reading.name(runner.player),
      this.tint.copy(color).lerp(white, 0.35),
      runner.card(Card.health) / Constant.MaxHealth,
    );
  }

  private drawFallen(runner: Runner): void {
    const { rig } = this;
    const color = this.reading.tint(runner.team);
    if (runner.card(Card.cause) === Constant.CauseRail) {
      this.disintegrate(runner);
      return;
    }
    const limb = limbs[runner.card(Card.limb)] ?? 0;
    if (limb) this.sear(31 - Math.clz32(limb & -limb), runner);
    rig.keep(~limb);
    this.show(runner, color);
    if (!limb) return;
    rig.perform(runner);
    rig.throwOff(limb, runner);
    this.show(runner, color);
  }

  /** Where a limb was, the cut glows and cools. */
  private sear(joint: number, { downFor }: Runner): void {
    this.point.setFromMatrixPosition(this.rig.locate(joint, this.placing));
    this.world.effects.glows.shine(Glow.star, this.point, 0.5, spark, 1 - smoothstep(downFor, 0.3, 1.6), downFor * 9);
  }

  private disintegrate(runner: Runner): void {
    const { rig, point } = this;
    const share = runner.downFor / disintegrationSeconds;
    if (share >= 1) return;
    rig.root.makeRotationY(runner.yaw).setPosition(runner.feet);
    rig.scatter(share);
    this.show(runner, this.tint.copy(spark).multiplyScalar(3));
    point.copy(runner.feet).y += 0.9 + share;
    this.world.effects.glows.shine(Glow.halo, point, 3, spark, 1 - share);
    point.y = runner.feet.y + Math.random() * 1.8;
    if (this.emitting) this.world.effects.burst(point, Object3D.DEFAULT_UP, spark, embers);
  }

  private show(runner: Runner, color: Readonly<Color>): void {
    this.crowds[runner.character]?.show(this.rig, color);
  }
}

function badge(team: number) {
  const mesh = new MeshBuilder().paint(0xffffff, { glow: 0.6 });
  return mesh.within({ at: [0, 0.33, 0] }, () => addEmblems(mesh, team, 0.115, 0.29)).build();
}
