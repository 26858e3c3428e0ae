/** Sounds and banners that follow from a change in the player's own state, for which the core sends no cue. */

import { Hud, Level } from "../../generated/paintball";
import { ownFootstep, type Speaker } from "../../sdk/audio";
import type { Actor } from "./actors";
import type { Display } from "./hud/panels";
import type { Reading } from "./reading";
import { sounds } from "./sounds";

export class Feedback {
  private reloading = false;
  private down = false;
  private level = 0;

  constructor(
    private readonly sound: Speaker,
    private readonly display: Display,
  ) {}

  follow(reading: Reading, body: Actor | undefined): void {
    const { sound } = this;
    const reloading = reading.hud(Hud.reload) > 0;
    const { down } = reading;
    const level = reading.live ? reading.level(Level.number, this.level) : this.level;
    if (reloading !== this.reloading && !down) sound.play(reloading ? sounds.reload : sounds.loaded);
    if (this.down && !down) sound.play(sounds.spawn);
    // The level that a player joins in gets no banner: the help for their first spawn is there.
    if (level !== this.level && this.level > 0) {
      this.display.banner(`Level ${level}`, "Clear the arena");
      sound.play(sounds.level);
    }
    this.reloading = reloading;
    this.down = down;
    this.level = level;
    const step = body && ownFootstep(body.gait);
    if (step) sound.play(step);
  }
}
