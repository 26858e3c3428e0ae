/** What rovers sound like. The player's own is centred, and has the rumble of its tyres. */

import { Chassis, Constant } from "../../../generated/flags";
import type { Mixer, Sound } from "../../../sdk/audio";
import { motor, sounds } from "./sounds";
import type { Vehicle } from "./vehicle";

/** Seconds from one note of a motor to the next. */
const beat = 0.2;

export class Motors {
  private sinceNote = 0;
  private own: Vehicle | undefined;

  constructor(
    private readonly mixer: Mixer,
    private readonly vehicles: readonly Vehicle[],
  ) {
    mixer.prepare([...motor, ...Object.values(sounds)]);
  }

  advance(own: Vehicle | undefined, dt: number): void {
    if (own && own !== this.own) this.mixer.play(sounds.board);
    this.own = own;
    this.sinceNote += dt;
    const due = this.sinceNote >= beat;
    this.sinceNote %= beat;
    for (const vehicle of this.vehicles) {
      if (!vehicle.present) continue;
      if (vehicle.landed) this.play(sounds.landing, vehicle);
      if (!due || vehicle.driver < 0) continue;
      // With nothing to push against, the wheels race.
      const revs = (vehicle.speed / Constant.RoverTopSpeed) * 0.85 + Math.min(vehicle.flight * 0.5, 0.15);
      this.play(motor[Math.round(Math.min(1, revs) * (motor.length - 1))], vehicle);
    }
    if (!own) return;
    const rolling = own.flight > 0 ? 0 : own.speed / Constant.RoverTopSpeed;
    this.mixer.drone(0.22 * rolling, 140 + 260 * rolling + 70 * Math.abs(own.chassis(Chassis.skid)));
  }

  private play(sound: Sound | undefined, vehicle: Vehicle): void {
    if (sound && vehicle === this.own) this.mixer.play(sound);
    else if (sound) this.mixer.playAt(sound, vehicle.at);
  }
}
