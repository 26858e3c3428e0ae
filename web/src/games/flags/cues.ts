/** The effects and sounds of each move, shot and blow. */
import { Color, Object3D } from "three";
import { Blow, Constant, Handled, Impact, Kill, Moved, Shot, Taken } from "../../generated/flags";
import type { Records } from "../../sdk";
import type { Sound } from "../../sdk/audio";
import { type CueHandlers, CuePlayer, Glow, readPoint, white } from "../../sdk/render";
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

export class Cues extends CuePlayer<{ world: World; reading: Reading; cameras: Cameras; hands: Hands }> {
  protected readonly handlers: CueHandlers = {
    [Moved.kind]: this.moved,
    [Handled.kind]: this.handled,
    [Shot.kind]: this.shot,
    [Impact.kind]: this.impact,
    [Blow.kind]: this.blow,
    [Kill.kind]: this.kill,
    [Taken.kind]: this.taken,
  };

  /** The player's own sounds are centred. */
  private sound(sound: Sound | undefined, player: number): void {
    if (!sound) return;
    if (this.parts.reading.isYou(player)) this.parts.world.sound.play(sound);
    else this.parts.world.sound.playAt(sound, this.position);
  }

  private moved(cues: Records, cue: number): void {
    const player = cues.get(cue, Moved.player);
    const move = cues.get(cue, Moved.move);
    const fallSpeed = move <= Constant.MoveSlide ? cues.get(cue, Moved.fallSpeed) : 0;
    const own = this.parts.reading.isYou(player);
    this.sound(moveSounds[move], player);
    if (!own && (move === Constant.MoveFlip || move === Constant.MoveKick)) {
      this.parts.world.effects.flash(Glow.ring, this.position, white, 1.6, 0.3);
    }
    if (fallSpeed < softestLanding) return;
    this.sound(fallSpeed > hardLanding ? sounds.hardLanding : sounds.land, player);
    if (own) this.parts.cameras.land(fallSpeed);
    else this.parts.world.puffs.blow(this.position, up, dust, landingDust);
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
    const { effects } = this.parts.world;
    const player = cues.get(cue, Shot.player);
    const weapon = cues.get(cue, Shot.weapon);
    const power = weapon === Constant.WeaponPlasma ? cues.get(cue, Shot.power) : 0;
    const shooter = this.parts.reading.runner(player);
    const light = shotLight(weapon);
    if (weapon === Constant.WeaponKatana) this.sound(sounds.wave, player);
    else this.sound(power > 2 ? sounds.fullPlasma : power > 0 ? sounds.plasma : sounds.rifle, player);
    if (weapon === Constant.WeaponLasers)
      effects.tracer(this.position, readPoint(cues, cue, this.end, Shot.endX), light);
    if (!shooter || weapon === Constant.WeaponKatana || weapon === Constant.WeaponLasers) return;
    shooter.kick = 1;
    if (shooter === this.parts.reading.own) {
      this.parts.hands.fire(this.end, 0.5 + power * 0.7);
      this.parts.cameras.eye.shake(power * 0.008);
    } else effects.flash(Glow.star, shooter.muzzle, light, 0.7, 0.07);
    if (weapon === Constant.WeaponRifle)
      effects.tracer(shooter.muzzle, readPoint(cues, cue, this.end, Shot.endX), light);
  }

  private impact(cues: Records, cue: number): void {
    const { position, normal } = this;
    const { effects, scorches, sound } = this.parts.world;
    const weapon = cues.get(cue, Impact.weapon);
    const struck = cues.get(cue, Impact.struck);
    const size = weapon === Constant.WeaponPlasma ? 1 + cues.get(cue, Impact.power) * 0.6 : 1;
    const light = shotLight(weapon);
    const round = weapon === Constant.WeaponRifle || weapon === Constant.WeaponLasers;
    if (struck === Constant.StruckNothing) return;
    readPoint(cues, cue, normal, Impact.normalX);
    sound.playAt(round ? sounds.splash : sounds.burst, position);
    if (struck === Constant.StruckBody) {
      const victim = this.parts.reading.runner(cues.get(cue, Impact.victim));
      if (victim) victim.flinch = 1;
      if (victim && victim === this.parts.reading.own) return;
    } else if (round && this.parts.reading.live) scorches.leave(position, normal, 0.12);
    position.addScaledVector(normal, 0.15);
    effects.flash(Glow.star, position, light, size * 0.8, 0.14);
    if (!round) effects.flash(Glow.ring, position, light, size * 1.3, 0.3);
    effects.burst(position, normal, light, size > 2.5 ? shower : sparks);
  }

  private blow(cues: Records, cue: number): void {
    const { effects, sound } = this.parts.world;
    const blow = cues.get(cue, Blow.blow);
    const victim = this.parts.reading.runner(cues.get(cue, Blow.victim));
    const tackle = blow === Constant.BlowTackle || blow === Constant.BlowRover;
    const light = tackle ? white : shotLight(Constant.WeaponKatana);
    sound.playAt(tackle ? sounds.tackle : blow === Constant.BlowCut ? sounds.zap : sounds.clash, this.position);
    effects.flash(tackle ? Glow.ring : Glow.star, this.position, light, 1.8, 0.22);
    effects.burst(this.position, up, light, tackle ? sparks : shower);
    if (victim) victim.flinch = 1;
    if (victim === this.parts.reading.own || this.parts.reading.isYou(cues.get(cue, Blow.player)))
      this.parts.cameras.eye.shake(0.07);
  }

  private kill(cues: Records, cue: number): void {
    const victim = this.parts.reading.runner(cues.get(cue, Kill.victim));
    if (!victim) return;
    this.position.copy(victim.feet).y += 1;
    this.sound(cues.get(cue, Kill.cause) === Constant.CauseRail ? sounds.disintegrate : sounds.down, victim.player);
    this.parts.world.effects.flash(Glow.ring, this.position, white, 2.6, 0.4);
  }

  private taken(cues: Records, cue: number): void {
    const player = cues.get(cue, Taken.player);
    this.sound(sounds.pack, player);
    this.position.y += 0.8;
    if (!this.parts.reading.isYou(player))
      this.parts.world.effects.burst(this.position, up, packs[cues.get(cue, Taken.item)]?.light ?? white, sparks);
  }
}
