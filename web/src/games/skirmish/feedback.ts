/** Sounds and banners that follow from a change of state, for which the core sends no cue. */

import { Constant, Contest, Hud, Status } from "../../generated/skirmish";
import { ownFootstep, type Sound, type Speaker } from "../../sdk/audio";
import type { Display } from "./hud/display";
import { lowHealth } from "./hud/panels";
import { modeOf, outcomeOf } from "./modes";
import type { Reading } from "./reading";
import type { Soldier } from "./soldier";
import { sounds } from "./sounds";

const taskSounds = new Map<number, Sound>([
  [Constant.HandsSights, sounds.sights],
  [Constant.HandsSwapping, sounds.swap],
  [Constant.HandsKnifing, sounds.knife],
  [Constant.HandsThrowing, sounds.throw],
]);

/** By the progress of a reload, in step with the hands. */
const reloadSounds = [
  { at: 0.12, sound: sounds.magazineOut },
  { at: 0.67, sound: sounds.magazineIn },
  { at: 0.86, sound: sounds.chamber },
];

const heartbeatSeconds = 0.8;

export class Feedback {
  private hands = 0;
  private reload = 0;
  private ammo = 0;
  private down = false;
  private blind = 0;
  private over = false;
  private nextBeat = 0;

  constructor(
    private readonly sound: Speaker,
    private readonly display: Display,
    private readonly reading: Reading,
  ) {}

  follow(body: Soldier | undefined, dt: number): void {
    if (this.reading.live) this.followContest();
    if (!body) return;
    this.followHands();
    this.followHealth(dt);
    const step = body.slid ? sounds.slide : ownFootstep(body.gait);
    if (step) this.sound.play(step);
  }

  private followContest(): void {
    const { reading } = this;
    // A late picture has no contest in it for a match's first seconds.
    if (reading.contest(Contest.goal) === 0) return;
    const { over } = reading;
    if (over && !this.over) this.sound.play(outcomeOf(reading) === "lost" ? sounds.defeat : sounds.victory);
    if (this.over && !over) {
      this.sound.play(sounds.begin);
      this.display.banner(modeOf(reading).title, `First to ${reading.contest(Contest.goal)}`);
    }
    this.over = over;
  }

  private followHands(): void {
    const { reading, sound } = this;
    const hands = reading.hud(Hud.hands);
    const reload = hands === Constant.HandsReloading ? reading.hud(Hud.progress) : 0;
    const ammo = reading.hud(Hud.ammo);
    const begun = hands === this.hands ? undefined : taskSounds.get(hands);
    if (begun) sound.play(begun);
    if (reload > this.reload)
      for (const step of reloadSounds) if (this.reload < step.at && reload >= step.at) sound.play(step.sound);
    if (ammo === this.ammo - 1 && ammo < reading.hud(Hud.magazine) / 4) sound.play(sounds.lowAmmo);
    this.hands = hands;
    this.reload = reload;
    this.ammo = ammo;
  }

  private followHealth(dt: number): void {
    const { reading, sound } = this;
    const { down } = reading;
    const blind = reading.status(Status.blind);
    if (this.down && !down) sound.play(sounds.spawn);
    if (blind > this.blind + 0.3) sound.play(sounds.ringing);
    this.down = down;
    this.blind = blind;
    this.nextBeat -= dt;
    if (down || this.nextBeat > 0 || reading.status(Status.health, Constant.MaxHealth) > lowHealth * Constant.MaxHealth)
      return;
    this.nextBeat = heartbeatSeconds;
    sound.play(sounds.heartbeat);
  }
}
