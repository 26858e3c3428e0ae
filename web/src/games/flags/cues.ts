/** Answers each move, shot and blow to the eye and the ear. */
import { Color, Object3D, Vector3 } from "three";
import { Blow, Constant, Handled, Impact, Kill, Moved, Shot, Taken } from "../../generated/flags";
import type { Records } from "../../sdk";
import type { Sound } from "../../sdk/audio";
import { Glow, readPoint, white } from "../../sdk/render";
import { moveSounds, reloadSounds, sounds, switchSounds } from "./audio/sounds";
import type { Cameras } from "./cameras";
import type { Reading } from "./reading";
import { packs } from "./weapons/armoury";
import type { Hands } from "./weapons/hands";
import { shotLight } from "./weapons/weapons";
import type { World } from "./world";

const up = Object3D.DEFAULT_UP;
const dust = new Color(0xf1ece2);
const landingDust = { count: 6, size: 0.2, reach: 0.9, rise: 0.1, life: 0.5 };
const sparks = { count: 7, speed: 5, size: 0.045, life: 0.4 };
const shower = { count: 24, speed: 7, size: 0.06, life: 0.7 };
/** In metres a second. */
const [softestLanding, hardLanding] = [3, 12];

export class Cues {
  private readonly point = new Vector3();
  private readonly way = new Vector3();

  constructor(
    private readonly world: World,
    private readonly reading: Reading,
    private readonly cameras: Cameras,
    private readonly hands: Hands,
  ) {}

  play(cues: Records): void {
    for (let i = 0; i < cues.count; i++) {
      const kind = cues.kind(i);
      readPoint(cues, i, this.point);
      if (kind === Moved.kind) this.moved(cues, i);
      else if (kind === Handled.kind) this.handled(cues, i);
      else if (kind === Shot.kind) this.shot(cues, i);
      else if (kind === Impact.kind) this.impact(cues, i);
      else if (kind === Blow.kind) this.blow(cues, i);
      else if (kind === Kill.kind) this.kill(cues, i);
      else if (kind === Taken.kind) this.taken(cues, i);
    }
  }

  /** The player's own sounds are centred. */
  private sound(sound: Sound | undefined, player: number): void {
    if (!sound) return;
    if (this.reading.isYou(player)) this.world.sound.play(sound);
    else this.world.sound.playAt(sound, this.point);
  }

  private moved(cues: Records, cue: number): void {
    const player = cues.get(cue, Moved.player);
    const move = cues.get(cue, Moved.move);
    const fallSpeed = move <= Constant.MoveSlide ? cues.get(cue, Moved.fallSpeed) : 0;
    const own = this.reading.isYou(player);
    this.sound(moveSounds[move], player);
    if (!own && (move === Constant.MoveFlip || move === Constant.MoveKick)) {
      this.world.effects.flash(Glow.ring, this.point, white, 1.6, 0.3);
    }
    if (fallSpeed < softestLanding) return;
    this.sound(fallSpeed > hardLanding ? sounds.hardLanding : sounds.land, player);
    if (own) this.cameras.land(fallSpeed);
    else this.world.puffs.blow(this.point, up, dust, landingDust);
  }

  private handled(cues: Records, cue: number): void {
    const player = cues.get(cue, Handled.player);
    const hands = cues.get(cue, Handled.hands);
    const weapon = cues.get(cue, Handled.weapon);
    if (hands === Constant.HandsSwitchingOn) this.sound(switchSounds[weapon], player);
    else if (hands === Constant.HandsReloading) this.sound(reloadSounds[weapon], player);
    else if (hands === Constant.HandsDrawing) this.sound(sounds.draw, player);
    else if (hands === Constant.HandsStriking) this.sound(sounds.swish, player);
  }

  private shot(cues: Records, cue: number): void {
    const { effects } = this.world;
    const player = cues.get(cue, Shot.player);
    const weapon = cues.get(cue, Shot.weapon);
    const power = weapon === Constant.WeaponPlasma ? cues.get(cue, Shot.power) : 0;
    const shooter = this.reading.runner(player);
    const light = shotLight(weapon);
    if (weapon === Constant.WeaponKatana) this.sound(sounds.wave, player);
    else this.sound(power > 2 ? sounds.fullPlasma : power > 0 ? sounds.plasma : sounds.rifle, player);
    if (weapon === Constant.WeaponLasers) effects.tracer(this.point, readPoint(cues, cue, this.way, Shot.endX), light);
    if (!shooter || weapon === Constant.WeaponKatana || weapon === Constant.WeaponLasers) return;
    shooter.kick = 1;
    if (shooter === this.reading.own) {
      this.hands.fire(this.way, 0.5 + power * 0.7);
      this.cameras.eye.shake(power * 0.008);
    } else effects.flash(Glow.star, shooter.muzzle, light, 0.7, 0.07);
    if (weapon === Constant.WeaponRifle)
      effects.tracer(shooter.muzzle, readPoint(cues, cue, this.way, Shot.endX), light);
  }

  private impact(cues: Records, cue: number): void {
    const { point, way } = this;
    const { effects, scorches, sound } = this.world;
    const weapon = cues.get(cue, Impact.weapon);
    const struck = cues.get(cue, Impact.struck);
    const size = weapon === Constant.WeaponPlasma ? 1 + cues.get(cue, Impact.power) * 0.6 : 1;
    const light = shotLight(weapon);
    const round = weapon === Constant.WeaponRifle || weapon === Constant.WeaponLasers;
    if (struck === Constant.StruckNothing) return;
    readPoint(cues, cue, way, Impact.normalX);
    sound.playAt(round ? sounds.splash : sounds.burst, point);
    if (struck === Constant.StruckBody) {
      const victim = this.reading.runner(cues.get(cue, Impact.victim));
      if (victim) victim.flinch = 1;
      if (victim && victim === this.reading.own) return;
    } else if (round) scorches.leave(point, way, 0.12);
    point.addScaledVector(way, 0.15);
    effects.flash(Glow.star, point, light, size * 0.8, 0.14);
    if (!round) effects.flash(Glow.ring, point, light, size * 1.3, 0.3);
    effects.burst(point, way, light, size > 2.5 ? shower : sparks);
  }

  private blow(cues: Records, cue: number): void {
    const { effects, sound } = this.world;
    const blow = cues.get(cue, Blow.blow);
    const victim = this.reading.runner(cues.get(cue, Blow.victim));
    const tackle = blow === Constant.BlowTackle || blow === Constant.BlowRover;
    const light = tackle ? white : shotLight(Constant.WeaponKatana);
    sound.playAt(tackle ? sounds.tackle : blow === Constant.BlowCut ? sounds.zap : sounds.clash, this.point);
    effects.flash(tackle ? Glow.ring : Glow.star, this.point, light, 1.8, 0.22);
    effects.burst(this.point, up, light, tackle ? sparks : shower);
    if (victim) victim.flinch = 1;
    if (victim === this.reading.own || this.reading.isYou(cues.get(cue, Blow.player))) this.cameras.eye.shake(0.07);
  }

  private kill(cues: Records, cue: number): void {
    const victim = this.reading.runner(cues.get(cue, Kill.victim));
    if (!victim) return;
    this.point.copy(victim.feet).y += 1;
    this.sound(cues.get(cue, Kill.cause) === Constant.CauseRail ? sounds.disintegrate : sounds.down, victim.player);
    this.world.effects.flash(Glow.ring, this.point, white, 2.6, 0.4);
  }

  private taken(cues: Records, cue: number): void {
    const player = cues.get(cue, Taken.player);
    this.sound(sounds.pack, player);
    this.point.y += 0.8;
    if (!this.reading.isYou(player))
      this.world.effects.burst(this.point, up, packs[cues.get(cue, Taken.item)]?.light ?? white, sparks);
  }
}
