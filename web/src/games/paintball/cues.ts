/** The effects and sounds of each cue. */
import { type Color, Object3D, type Vector3 } from "three";
import {
  Constant,
  Healed,
  Hit,
  Hurt,
  Kill,
  LevelCleared,
  PerkTaken,
  Pop,
  Score,
  Shot,
  Warp,
} from "../../generated/paintball";
import { type Records, whole } from "../../sdk";
import type { Sound } from "../../sdk/audio";
import { type CueHandlers, CuePlayer, Glow, readPoint, type Spray, white } from "../../sdk/render";
import { type FirstPersonCamera, flashColor } from "../../sdk/shooter";
import type { Actor } from "./actors";
import type { Figures } from "./figures";
import type { Hands } from "./hands";
import type { Display } from "./hud/panels";
import { signals } from "./palette";
import { perks } from "./perks";
import type { Reading } from "./reading";
import { verdict } from "./scores";
import { sounds } from "./sounds";
import type { World } from "./world";

const sprays = {
  wall: { count: 7, speed: 3, size: 0.045, life: 0.45 },
  body: { count: 12, speed: 3.4, size: 0.055, life: 0.55 },
  pop: { count: 16, speed: 5.5, size: 0.11, life: 0.85 },
  sparkle: { count: 14, speed: 3.6, size: 0.05, life: 0.7 },
} as const satisfies Record<string, Spray>;

const up = Object3D.DEFAULT_UP;

/** The parts of the view that cues act on. */
interface Parts {
  world: World;
  reading: Reading;
  figures: Figures;
  eye: FirstPersonCamera;
  hands: Hands;
  display: Display;
  announce(text: string): void;
}

export class Cues extends CuePlayer<Parts> {
  protected readonly handlers: CueHandlers = {
    [Shot.kind]: this.shot,
    [Hit.kind]: this.hit,
    [Hurt.kind]: this.hurt,
    [Score.kind]: this.score,
    [Kill.kind]: this.kill,
    [Pop.kind]: this.pop,
    [PerkTaken.kind]: this.perkTaken,
    [Healed.kind]: this.healed,
    [Warp.kind]: this.warp,
    [LevelCleared.kind]: this.levelCleared,
  };

  private shot(cues: Records, i: number): void {
    const { world, reading, figures, hands } = this.parts;
    const player = cues.get(i, Shot.player);
    const color = reading.color(player);
    const shooter = figures.actor(cues.get(i, Shot.from));
    const own = reading.isYou(player);
    if (own) {
      hands.fire(this.at);
      world.sound.play(sounds.ownShot);
    } else {
      this.at.copy(shooter?.muzzle ?? this.position);
      world.effects.flash(Glow.star, this.at, flashColor, 0.6, 0.07);
      world.sound.playAt(player < 0 ? sounds.hunterShot : sounds.shot, this.at);
    }
    if (shooter) shooter.kick = 1;
    world.effects.tracer(this.at, readPoint(cues, i, this.end, Shot.endX), color);
    readPoint(cues, i, this.normal, Shot.normalX);
    this.land(cues.get(i, Shot.struck), cues.get(i, Shot.which), color, own);
  }

  private land(struck: number, which: number, color: Readonly<Color>, own: boolean): void {
    const { world, reading, figures, display } = this.parts;
    if (struck === Constant.StruckNothing || (struck === Constant.StruckPlayer && reading.isYou(which))) return;
    const onScenery = struck === Constant.StruckWall || struck === Constant.StruckMover;
    const mover = struck === Constant.StruckMover ? which : 0;
    const visible =
      !onScenery || world.paintwork.splash(this.end, this.normal, mover, reading.live ? color : undefined);
    if (!visible) return;
    world.effects.burst(this.end, this.normal, color, onScenery ? sprays.wall : sprays.body);
    world.sound.playAt(sounds.splat, this.end);
    if (onScenery) return;
    const victim = figures.actor(which);
    if (victim) this.drench(victim, color);
    // The hit marker shows at once; the sound of a hit waits for the host to confirm it.
    if (own) display.markHit("hit");
  }

  /** Paint that hits a body on the floor runs off it. */
  private drench(victim: Actor, color: Readonly<Color>): void {
    victim.flinch = 1;
    if (victim.feet.y > 0.01 || !this.parts.reading.live) return;
    this.at.randomDirection().multiplyScalar(0.5).add(victim.feet).setY(0);
    this.parts.world.paintwork.splash(this.at, up, 0, color);
  }

  private hit(cues: Records, i: number): void {
    const outcome = cues.get(i, Hit.blocked) ? "blocked" : cues.get(i, Hit.lethal) ? "lethal" : "hit";
    this.parts.display.markHit(outcome);
    this.parts.world.sound.play(sounds[outcome]);
  }

  private hurt(cues: Records, i: number): void {
    const { world, eye, display } = this.parts;
    const blocked = cues.get(i, Hurt.blocked) > 0;
    const bearing = world.bearing(cues.get(i, Hurt.bearing));
    display.markHurt(bearing, blocked);
    world.sound.play(blocked ? sounds.blocked : sounds.hurt);
    if (!blocked) eye.shake(bearing > 0 ? -0.03 : 0.03);
  }

  private score(cues: Records, i: number): void {
    const points = cues.get(i, Score.points);
    const color = points < 0 ? signals.loss : points >= 500 ? signals.prize : signals.gain;
    const size = points < 0 ? 0.04 : points >= 500 ? 0.105 : 0.08;
    this.parts.world.effects.float(signed(points), this.position, color, size, points < 0 ? 0.5 : 1.1);
  }

  private kill(cues: Records, i: number): void {
    const { world, reading, figures, display, announce } = this.parts;
    const killer = cues.get(i, Kill.killer);
    const victim = cues.get(i, Kill.victim);
    announce(`${reading.name(killer)} splatted ${reading.name(victim)}`);
    if (reading.isYou(killer)) display.toast(`Splatted ${reading.name(victim)}`);
    const body = figures.actor(victim);
    if (reading.isYou(victim)) world.sound.play(sounds.down);
    else if (body) this.knockDown(this.at.copy(body.feet).add(up), reading.color(killer));
  }

  private pop(cues: Records, i: number): void {
    const { effects, sound } = this.parts.world;
    const paint = this.parts.reading.color(cues.get(i, Pop.player));
    this.at.copy(this.position);
    if (cues.get(i, Pop.struck) !== Constant.StruckTarget) {
      this.knockDown(this.at, paint);
      return;
    }
    effects.burst(this.at, this.normal.setScalar(0), signals.target, sprays.pop);
    effects.burst(this.at, this.normal, paint, sprays.pop);
    effects.flash(Glow.star, this.at, flashColor, 2.2, 0.12);
    effects.flash(Glow.ring, this.at, white, 3.2, 0.35);
    sound.playAt(sounds.pop, this.at);
  }

  private knockDown(at: Vector3, paint: Readonly<Color>): void {
    const { effects, sound } = this.parts.world;
    effects.burst(at, up, paint, sprays.pop);
    effects.flash(Glow.ring, at, paint, 2.4, 0.3);
    sound.playAt(sounds.tumble, at);
  }

  private perkTaken(cues: Records, i: number): void {
    const perk = perks[cues.get(i, PerkTaken.perk)];
    const own = this.parts.reading.isYou(cues.get(i, PerkTaken.player));
    if (!perk) return;
    this.sparkle(this.position, perk.color, sounds.perk, own);
    if (own) this.parts.display.toast(perk.name);
  }

  private healed(cues: Records, i: number): void {
    const own = this.parts.reading.isYou(cues.get(i, Healed.player));
    this.sparkle(this.position, signals.health, sounds.healed, own);
    if (own) this.parts.display.wash("healed");
  }

  private warp(cues: Records, i: number): void {
    const own = this.parts.reading.isYou(cues.get(i, Warp.player));
    readPoint(cues, i, this.end);
    this.sparkle(this.at.set(-this.end.x, this.end.y, -this.end.z), signals.warp, sounds.warp, own);
    if (own) this.parts.display.wash("warped");
    else this.sparkle(this.end, signals.warp, sounds.warp, false);
  }

  /** The player's own pickups play a centred sound and no particles, which would cover the view. */
  private sparkle(ground: Vector3, color: Readonly<Color>, sound: Sound, own: boolean): void {
    const { world } = this.parts;
    if (own) {
      world.sound.play(sound);
      return;
    }
    if (world.arena.conceals(ground, world.camera.position)) return;
    world.effects.burst(ground.add(up), up, color, sprays.sparkle);
    world.effects.flash(Glow.ring, ground, color, 2.4, 0.4);
    world.sound.playAt(sound, ground);
  }

  private levelCleared(cues: Records, i: number): void {
    const { reading, display, world, announce } = this.parts;
    const number = cues.get(i, LevelCleared.number);
    const best = cues.get(i, LevelCleared.best);
    const won = verdict(cues.get(i, LevelCleared.winners), reading.you, (player) => reading.name(player));
    const result = best > 0 ? `${won} with ${whole(best)}` : won;
    display.banner(`Level ${number} clear`, result);
    announce(`Level ${number}: ${result}. Everyone gets ${signed(cues.get(i, LevelCleared.points))}`);
    world.sound.play(sounds.fanfare);
  }
}

function signed(points: number): string {
  return points < 0 ? `−${-points}` : `+${points}`;
}
