/** The effects and sounds of each cue. */
import { Color, Vector3 } from "three";
import { Catch, Clip, Crash, Graze, Vanish } from "../../generated/glide";
import type { Records, ViewContext } from "../../sdk";
import { type CueHandlers, CuePlayer, white } from "../../sdk/render";
import type { ChaseCamera } from "./flight/chase";
import { gold } from "./flight/cores";
import type { Flier } from "./flight/fleet";
import type { Sparks } from "./flight/sparks";
import type { Instruments } from "./instruments";
import type { Reading } from "./reading";
import { chimes, sounds } from "./sounds";
import type { World } from "./world/world";

interface Parts {
  reading: Reading;
  context: ViewContext;
  world: World;
  fliers: readonly Flier[];
  sparks: Sparks;
  chase: ChaseCamera;
  instruments: Instruments;
  /** Of the craft that the camera follows. */
  velocity: Vector3;
}

/** A run of cores ends after so many seconds without one. */
const runSeconds = 2.2;
const still = new Vector3();
const upwards = new Vector3(0, 14, 0);
const dust = new Color(0xf0d2a8);

export class Cues extends CuePlayer<Parts> {
  protected readonly handlers: CueHandlers = {
    [Catch.kind]: this.caught,
    [Vanish.kind]: () => this.parts.sparks.burst(this.position, gold, 5, 7, 1.6, still),
    [Graze.kind]: this.grazed,
    [Clip.kind]: this.clipped,
    [Crash.kind]: this.crash,
  };
  private run = 0;
  private caughtAt = Number.NEGATIVE_INFINITY;

  /** The player's own crash is predicted, so it does not wait for the host's cue. */
  crashed(at: Vector3, own: boolean): void {
    const { sparks, world, chase, context } = this.parts;
    const wet = world.floorAt(at) === 0;
    sparks.burst(at, wet ? white : dust, 34, 13, 1.3, upwards);
    sparks.ring(at, white, 18, still);
    if (!own) return;
    context.mixer.play(wet ? sounds.splash : sounds.thud);
    chase.shake(1.6);
  }

  private crash(cues: Records, i: number): void {
    if (this.parts.reading.isYou(cues.get(i, Crash.player))) this.parts.instruments.flash(-cues.get(i, Crash.lost));
    else this.crashed(this.position, false);
  }

  private grazed(cues: Records, i: number): void {
    const { sparks, fliers, velocity, context } = this.parts;
    sparks.burst(this.position, fliers[cues.get(i, Graze.victim)]?.color ?? white, 26, 14, 0.7, velocity);
    context.mixer.play(sounds.graze);
  }

  private caught(): void {
    const { sparks, velocity, context, world, instruments } = this.parts;
    const now = world.air.seconds;
    this.run = now - this.caughtAt < runSeconds ? Math.min(this.run + 1, chimes.length - 1) : 0;
    this.caughtAt = now;
    sparks.burst(this.position, gold, 14, 9, 0.55, velocity);
    sparks.ring(this.position, gold, 7, velocity);
    context.mixer.play(chimes[this.run] ?? sounds.clip);
    instruments.pulse();
  }

  private clipped(cues: Records, i: number): void {
    const { sparks, fliers, context, reading, chase, instruments } = this.parts;
    const victim = fliers[cues.get(i, Clip.victim)];
    const clipper = fliers[cues.get(i, Clip.clipper)];
    sparks.burst(this.position, victim?.color ?? white, 30, 18, 2.4, still);
    sparks.ring(this.position, white, 30, still);
    if (clipper === fliers[reading.you]) {
      context.mixer.play(sounds.clip);
      instruments.mark(victim?.name ?? "", true);
    } else if (victim === fliers[reading.you]) {
      context.mixer.play(sounds.clipped);
      chase.shake(1);
      instruments.mark(context.member(cues.get(i, Clip.clipper))?.name ?? "", false);
      instruments.flash(-cues.get(i, Clip.lost));
    } else if (!context.demo) {
      context.mixer.playAt(sounds.snap, this.position);
    }
  }
}
