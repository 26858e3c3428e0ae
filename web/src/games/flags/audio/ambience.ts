/** The sounds that last for as long as a state does: steps, the wind of speed, a charge, and the rail gun. */

import { Constant, Hud } from "../../../generated/flags";
import { footsteps, type Speaker } from "../../../sdk/audio";
import type { Reading } from "../reading";
import type { Runner } from "../runners/runner";
import { charging, sounds } from "./sounds";

export class Ambience {
  private seconds = 0;
  private before = 0;

  constructor(
    private readonly speaker: Speaker,
    private readonly reading: Reading,
  ) {}

  /** `windy` is whether the player is going fast enough to hear the air. */
  advance(windy: boolean, dt: number): void {
    const { own, runners } = this.reading;
    this.before = this.seconds;
    this.seconds += dt;
    if (own) this.followOwn(own, windy);
    if (!this.every(0.09)) return;
    for (let player = 0; player < runners.length; player++) {
      const runner = runners[player];
      if (!runner?.present || runner.hands !== Constant.HandsArcing) continue;
      if (runner === own) this.speaker.play(sounds.arc);
      else this.speaker.playAt(sounds.arc, runner.feet);
    }
  }

  private followOwn(own: Runner, windy: boolean): void {
    const { speaker, reading } = this;
    if (own.gait.stepped && !own.seated) speaker.play(footsteps.own);
    // One drone at a time leaves the mixer voices for what matters more.
    const drone = windy ? sounds.wind : own.weapon === Constant.WeaponRail ? sounds.hum : undefined;
    if (drone && this.every(0.6)) speaker.play(drone);
    if (own.hands !== Constant.HandsCharging || !this.every(0.2)) return;
    const note = charging[Math.round(reading.hud(Hud.charge)) - 1];
    if (note) speaker.play(note);
  }

  private every(seconds: number): boolean {
    return Math.floor(this.seconds / seconds) !== Math.floor(this.before / seconds);
  }
}
