/** Answers each thing that happens, to the eye and the ear, in the frame that it happens. */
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
import type { Records } from "../../sdk";
import type { Sound } from "../../sdk/audio";
import { Glow, readPoint, type Spray, white, wrapAngle } from "../../sdk/render";
import { type Answer, Answers, type Eye, flashColor } from "../../sdk/shooter";
import type { Actor } from "./actors";
import type { Figures } from "./figures";
import type { Hands } from "./hands";
import type { Display } from "./hud/display";
import { signals } from "./palette";
import { perks } from "./perks";
import type { Reading } from "./reading";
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
export interface Parts {
  world: World;
  reading: Reading;
  figures: Figures;
  eye: Eye;
  hands: Hands;
  display: Display;
  announce(text: string): void;
}

export class Cues extends Answers<Parts> {
  protected readonly answers = new Map<number, Answer>([
    [Shot.kind, this.shot],
    [Hit.kind, this.hit],
    [Hurt.kind, this.hurt],
    [Score.kind, this.score],
    [Kill.kind, this.kill],
    [Pop.kind, this.pop],
    [PerkTaken.kind, this.perkTaken],
    [Healed.kind, this.healed],
    [Warp.kind, this.warp],
    [LevelCleared.kind, this.levelCleared],
  ]);

  private shot(cues: Records, i: number): void {
    const { world, reading, figures, hands } = this.view;
    const player = cues.get(i, Shot.player);
    const color = reading.color(player);
    const shooter = figures.actor(cues.get(i, Shot.from));
    if (this.view.reading.isYou(player)) {
      hands.fire(this.at);
      world.sound.play(sounds.ownShot);
    } else {
      if (shooter) this.at.copy(shooter.muzzle);
      else readPoint(cues, i, this.at);
      world.effects.flash(Glow.star, this.at, flashColor, 0.6, 0.07);
      world.sound.playAt(player < 0 ? sounds.hunterShot : sounds.shot, this.at);
    }
    if (shooter) shooter.kick = 1;
    world.effects.tracer(this.at, readPoint(cues, i, this.end, Shot.endX), color);
    readPoint(cues, i, this.normal, Shot.normalX);
    this.land(cues.get(i, Shot.struck), cues.get(i, Shot.which), color, this.view.reading.isYou(player));
  }

  private land(struck: number, which: number, color: Readonly<Color>, own: boolean): void {
    const { world, figures, display } = this.view;
    if (struck === Constant.StruckNothing || (struck === Constant.StruckPlayer && this.view.reading.isYou(which)))
      return;
    const onScenery = struck === Constant.StruckWall || struck === Constant.StruckMover;
    const mover = struck === Constant.StruckMover ? which : 0;
    if (onScenery && !world.paintwork.splash(this.end, this.normal, mover, color)) return;
    world.effects.burst(this.end, this.normal, color, onScenery ? sprays.wall : sprays.body);
    world.sound.playAt(sounds.splat, this.end);
    if (onScenery) return;
    const victim = figures.actor(which);
    if (victim) this.drench(victim, color);
    // The marker answers at once; the sound of a hit waits for the host to confirm it.
    if (own) display.markHit("hit");
  }

  /** Paint that hits a body on the floor runs off it. */
  private drench(victim: Actor, color: Readonly<Color>): void {
    victim.flinch = 1;
    if (victim.feet.y > 0.01) return;
    this.at.randomDirection().multiplyScalar(0.5).add(victim.feet).setY(0);
    this.view.world.paintwork.splash(this.at, up, 0, color);
  }

  private hit(cues: Records, i: number): void {
    const outcome = cues.get(i, Hit.blocked) ? "blocked" : cues.get(i, Hit.lethal) ? "lethal" : "hit";
    this.view.display.markHit(outcome);
    this.view.world.sound.play(sounds[outcome]);
  }

  private hurt(cues: Records, i: number): void {
    const { world, eye, display } = this.view;
    const blocked = cues.get(i, Hurt.blocked) > 0;
    const bearing = wrapAngle(cues.get(i, Hurt.bearing) - world.camera.rotation.y);
    display.markHurt(bearing, blocked);
    world.sound.play(blocked ? sounds.blocked : sounds.hurt);
    if (!blocked) eye.shake(bearing > 0 ? -0.03 : 0.03);
  }

  private score(cues: Records, i: number): void {
    const points = cues.get(i, Score.points);
    const color = points < 0 ? signals.loss : points >= 500 ? signals.prize : signals.gain;
    const size = points < 0 ? 0.04 : points >= 500 ? 0.105 : 0.08;
    this.view.world.effects.float(signed(points), readPoint(cues, i, this.at), color, size, points < 0 ? 0.5 : 1.1);
  }

  private kill(cues: Records, i: number): void {
    const { world, reading, figures, display, announce } = this.view;
    const killer = cues.get(i, Kill.killer);
    const victim = cues.get(i, Kill.victim);
    announce(`${reading.name(killer)} splatted ${reading.name(victim)}`);
    if (this.view.reading.isYou(killer)) display.toast(`Splatted ${reading.name(victim)}`);
    const body = figures.actor(victim);
    if (this.view.reading.isYou(victim)) world.sound.play(sounds.down);
    else if (body) this.knockDown(this.at.copy(body.feet).add(up), reading.color(killer));
  }

  private pop(cues: Records, i: number): void {
    const { effects, sound } = this.view.world;
    const paint = this.view.reading.color(cues.get(i, Pop.player));
    readPoint(cues, i, this.at);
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
    const { effects, sound } = this.view.world;
    effects.burst(at, up, paint, sprays.pop);
    effects.flash(Glow.ring, at, paint, 2.4, 0.3);
    sound.playAt(sounds.tumble, at);
  }

  private perkTaken(cues: Records, i: number): void {
    const perk = perks[cues.get(i, PerkTaken.perk)];
    const own = this.view.reading.isYou(cues.get(i, PerkTaken.player));
    if (!perk) return;
    this.sparkle(readPoint(cues, i, this.at), perk.color, sounds.perk, own);
    if (own) this.view.display.toast(perk.name);
  }

  private healed(cues: Records, i: number): void {
    const own = this.view.reading.isYou(cues.get(i, Healed.player));
    this.sparkle(readPoint(cues, i, this.at), signals.health, sounds.healed, own);
    if (own) this.view.display.wash("healed");
  }

  private warp(cues: Records, i: number): void {
    const own = this.view.reading.isYou(cues.get(i, Warp.player));
    readPoint(cues, i, this.end);
    this.sparkle(this.at.set(-this.end.x, this.end.y, -this.end.z), signals.warp, sounds.warp, own);
    if (own) this.view.display.wash("warped");
    else this.sparkle(this.end, signals.warp, sounds.warp, false);
  }

  /** What the player does themselves is heard centred, and not thrown in their face. */
  private sparkle(ground: Vector3, color: Readonly<Color>, sound: Sound, own: boolean): void {
    const { world } = this.view;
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
    const points = this.view.reading.you < 0 ? "" : signed(cues.get(i, LevelCleared.points));
    this.view.display.banner(`Level ${cues.get(i, LevelCleared.number)} clear`, points);
    this.view.world.sound.play(sounds.fanfare);
  }
}

export function signed(points: number): string {
  return points < 0 ? `−${-points}` : `+${points}`;
}
