/** The effects and sounds of each cue. */
import { Color, Line3, Object3D, type Vector3 } from "three";
import { Bounce, Burst, Constant, Earned, Gunfire, Hit, Hurt, Kill, Shot, Used } from "../../generated/skirmish";
import type { Records } from "../../sdk";
import {
  type CueHandlers,
  CuePlayer,
  Glow,
  type PuffSpray,
  readPoint,
  type Spray,
  smoothstep,
  white,
} from "../../sdk/render";
import { type FirstPersonCamera, flashColor } from "../../sdk/shooter";
import type { Figures } from "./figures";
import { Fitted, gunOf, guns } from "./guns/guns";
import type { Hands } from "./hands";
import type { Display } from "./hud/display";
import type { Reading } from "./reading";
import { rewards } from "./rewards";
import { sounds } from "./sounds";
import type { World } from "./world";

const sprays = {
  chips: { count: 3, speed: 3.5, size: 0.025, life: 0.4 },
  sparks: { count: 6, speed: 4, size: 0.028, life: 0.35 },
  kill: { count: 14, speed: 4.5, size: 0.06, life: 0.7 },
  shrapnel: { count: 26, speed: 13, size: 0.07, life: 0.9 },
} as const satisfies Record<string, Spray>;

const billows = {
  dust: { count: 3, size: 0.07, reach: 0.28, rise: 0.15, life: 0.45 },
  fire: { count: 22, size: 0.85, reach: 2, rise: 1.2, life: 0.6, burning: true },
  soot: { count: 12, size: 0.75, reach: 2.4, rise: 2.8, life: 1.5 },
  wreck: { count: 7, size: 0.5, reach: 0.8, rise: 0.8, life: 0.55, burning: true },
  wisp: { count: 5, size: 0.3, reach: 0.7, rise: 0.7, life: 1 },
} as const satisfies Record<string, PuffSpray>;

const up = Object3D.DEFAULT_UP;
const tracerColor = new Color(0xffd98a);
const flame = new Color(0xff6f14);
const soot = new Color(0x5c565e);
/** A round that passes this near the ear is heard, in metres. */
const earshot = 1.4;

/** The parts of the view that cues act on. */
interface Parts {
  world: World;
  reading: Reading;
  figures: Figures;
  eye: FirstPersonCamera;
  hands: Hands;
  display: Display;
}

export class Cues extends CuePlayer<Parts> {
  private readonly path = new Line3();
  protected readonly handlers: CueHandlers = {
    [Shot.kind]: this.shot,
    [Gunfire.kind]: this.gunfire,
    [Bounce.kind]: this.bounce,
    [Hit.kind]: this.hit,
    [Hurt.kind]: this.hurt,
    [Kill.kind]: this.kill,
    [Burst.kind]: this.burst,
    [Earned.kind]: this.earned,
    [Used.kind]: this.used,
  };

  /** The pellets of one shot come in a row, and all leave from the muzzle that the first has found. */
  private shot(cues: Records, i: number): void {
    const { world, reading } = this.parts;
    const own = reading.isYou(cues.get(i, Shot.from));
    const first = cues.get(i, Shot.pellet) === 0;
    const hushed = (cues.get(i, Shot.attachments) & Fitted.suppressor) > 0;
    readPoint(cues, i, this.end, Shot.endX);
    if (first && own) this.fireOwn(cues.get(i, Shot.cause), hushed);
    else if (first) this.fireOther(cues, i, hushed);
    if (own || !hushed) world.effects.tracer(this.at, this.end, tracerColor);
    readPoint(cues, i, this.normal, Shot.normalX);
    this.land(cues.get(i, Shot.struck), cues.get(i, Shot.which), own, first);
  }

  private fireOwn(index: number, hushed: boolean): void {
    const { world, hands, eye } = this.parts;
    const { sounds: reports, kick } = gunOf(index);
    hands.fire(this.at);
    eye.shake((Math.random() - 0.5) * 0.008 * kick);
    world.sound.play(hushed ? reports.ownHushed : reports.own);
  }

  private fireOther(cues: Records, i: number, hushed: boolean): void {
    const { world, figures } = this.parts;
    const gun = guns[cues.get(i, Shot.cause)];
    const shooter = figures.soldier(cues.get(i, Shot.from));
    if (shooter) shooter.kick = 1;
    if (shooter) this.at.copy(shooter.muzzle);
    else readPoint(cues, i, this.at).add(this.normal.subVectors(this.end, this.at).setLength(0.65));
    if (!hushed) {
      world.effects.flash(Glow.halo, this.at, flame, 1.1, 0.07);
      world.effects.flash(Glow.star, this.at, flashColor, 0.55 * (gun?.flash ?? 1), 0.06);
    }
    world.sound.playAt(gun ? (hushed ? gun.sounds.farHushed : gun.sounds.far) : sounds.sentry, this.at);
    const nearest = this.path.set(this.at, this.end).closestPointToPoint(world.camera.position, true, this.normal);
    if (nearest.distanceTo(world.camera.position) < earshot) world.sound.playAt(sounds.whizz, nearest);
  }

  private land(struck: number, which: number, own: boolean, heard: boolean): void {
    const { world, reading, figures, display } = this.parts;
    const { end, normal } = this;
    if (struck === Constant.StruckNothing) return;
    if (struck === Constant.StruckWall) {
      if (reading.live) world.holes.leave(end, normal, 0.05);
      world.puffs.blow(end, normal, world.dust, billows.dust);
      world.effects.burst(end, normal, flashColor, sprays.chips);
      if (heard) world.sound.playAt(sounds.impact, end);
      return;
    }
    if (reading.isYou(which)) return;
    const victim = figures.soldier(which);
    if (victim) victim.flinch = 1;
    world.effects.burst(end, normal, victim ? reading.tint(which) : flashColor, sprays.sparks);
    world.effects.flash(Glow.star, end, white, 0.35, 0.08);
    // The hit marker shows at once; the sound of a hit waits for the host to confirm it.
    if (own) display.markHit(struck === Constant.StruckHead ? "head" : "hit");
  }

  private gunfire(cues: Records, i: number): void {
    this.parts.world.sound.playAt(gunOf(cues.get(i, Gunfire.gun)).sounds.far, this.position);
  }

  private bounce(): void {
    this.parts.world.sound.playAt(sounds.bounce, this.position);
  }

  private hit(cues: Records, i: number): void {
    const blocked = cues.get(i, Hit.damage) === 0 || cues.get(i, Hit.armoured) > 0;
    const wound = cues.get(i, Hit.struck) === Constant.StruckHead ? "head" : blocked ? "blocked" : "hit";
    const outcome = cues.get(i, Hit.lethal) ? "lethal" : wound;
    this.parts.display.markHit(outcome);
    this.parts.world.sound.play(sounds[outcome]);
    if (outcome === "lethal" && wound === "head") this.parts.world.sound.play(sounds.head);
  }

  private hurt(cues: Records, i: number): void {
    const { world, eye, display } = this.parts;
    const blocked = cues.get(i, Hurt.damage) === 0;
    const bearing = world.bearing(cues.get(i, Hurt.bearing));
    display.markHurt(bearing, blocked);
    world.sound.play(blocked ? sounds.blocked : sounds.hurt);
    if (!blocked) eye.shake(bearing > 0 ? -0.025 : 0.025);
  }

  private kill(cues: Records, i: number): void {
    const { world, reading, figures, display } = this.parts;
    const killer = cues.get(i, Kill.killer);
    const victim = cues.get(i, Kill.victim);
    const headshot = cues.get(i, Kill.headshot) > 0;
    display.feed.add(killer, victim, cues.get(i, Kill.cause), headshot);
    if (reading.isYou(victim)) world.sound.play(sounds.down);
    else if (reading.isYou(killer) && reading.live)
      display.credit(reading.name(victim), headshot, cues.get(i, Kill.streak));
    const body = figures.soldier(victim);
    if (!body || reading.isYou(victim)) return;
    world.effects.burst(this.position.copy(body.feet).add(up), up, reading.tint(victim), sprays.kill);
    world.sound.playAt(sounds.fall, body.feet);
  }

  private burst(cues: Records, i: number): void {
    const { effects, puffs, sound, dust } = this.parts.world;
    const at = this.position;
    const burst = cues.get(i, Burst.burst);
    if (cues.get(i, Burst.wreck)) {
      puffs.blow(at, up, flame, billows.wreck);
      effects.burst(at, up, soot, sprays.kill);
      sound.playAt(sounds.frag, at);
    } else if (burst === Constant.BurstSmoke) {
      puffs.blow(at, up, white, billows.wisp);
      sound.playAt(sounds.smoke, at);
    } else if (burst === Constant.BurstFlash) {
      puffs.blow(at, up, dust, billows.wisp);
      effects.flash(Glow.star, at, white, 5, 0.16);
      effects.flash(Glow.halo, at, white, 12, 0.35);
      sound.playAt(sounds.flash, at);
    } else this.explode(at, burst === Constant.BurstShell);
  }

  private explode(at: Vector3, shell: boolean): void {
    const { world, eye, reading } = this.parts;
    const { effects, puffs } = world;
    if (shell) effects.tracer(this.normal.set(0, 18, 0).add(at), at, flashColor);
    if (at.y < 0.5 && reading.live) world.scorches.leave(this.normal.copy(at).setY(0), up, 1.7);
    puffs.blow(at, up, flame, billows.fire);
    puffs.blow(at, up, soot, billows.soot);
    effects.burst(at, up, flashColor, sprays.shrapnel);
    effects.flash(Glow.halo, at.add(up), flame, 11, 0.3);
    effects.flash(Glow.ring, at, flashColor, 9, 0.16);
    world.sound.playAt(shell ? sounds.shell : sounds.frag, at);
    eye.shake(0.07 * (1 - smoothstep(at.distanceTo(world.camera.position), 3, 20)));
  }

  private earned(cues: Records, i: number): void {
    const reward = rewards[cues.get(i, Earned.reward)];
    if (reward) this.parts.display.offer(reward);
    this.parts.world.sound.play(sounds.earned);
  }

  private used(cues: Records, i: number): void {
    const { world, reading, display } = this.parts;
    const reward = rewards[cues.get(i, Used.reward)];
    const player = cues.get(i, Used.player);
    if (!reward) return;
    const friendly = reading.isFriend(player, cues.get(i, Used.team));
    if (reading.isYou(player)) world.sound.play(reward.sound);
    else if (!friendly && reward.warning) world.sound.play(sounds.warning);
    if (friendly || reward.warning) display.feed.tell(player, reward);
    if (!friendly && reward.warning) display.toast(reward.warning);
  }
}
