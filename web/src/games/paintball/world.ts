/** The scene that a match is played in: sky, light, arena, paint and effects. */
import { PerspectiveCamera, Scene } from "three";
import type { Mixer } from "../../audio/mixer";
import type { Piece, Records } from "../../core/types";
import { Slider } from "../../generated/paintball";
import { Daylight } from "../../render/daylight";
import { Effects } from "../../render/effects/effects";
import type { Tier } from "../../render/quality";
import { readPoint } from "../../render/records";
import { release } from "../../render/release";
import { Sky, viewDistance } from "../../render/sky";
import type { Pass } from "../../render/stage";
import { weather } from "./palette";
import { Arena } from "./scenery/arena";
import { Landmarks } from "./scenery/landmarks";
import { Paintwork } from "./scenery/paintwork";

export type Speaker = Pick<Mixer, "play" | "playAt">;

export class World implements Pass {
  readonly scene = new Scene();
  readonly camera = new PerspectiveCamera(70, 1, 0.1, viewDistance);
  readonly effects = new Effects(this.camera.position);
  readonly arena: Arena;
  readonly paintwork: Paintwork;
  /** Runs while the view is drawn, and drives what only idles: clouds, sails, bobbing pickups. */
  seconds = 0;
  private readonly daylight = new Daylight(weather);
  private readonly sky = new Sky(weather);
  private readonly landmarks = new Landmarks();

  constructor(
    pieces: readonly Piece[],
    readonly sound: Speaker,
  ) {
    this.arena = new Arena(pieces);
    this.paintwork = new Paintwork(this.arena, pieces);
    this.daylight.cover(this.arena.bounds);
    this.scene.fog = this.sky.haze;
    this.scene.add(this.daylight, this.sky, this.arena, this.landmarks, this.effects);
  }

  begin(poses: Records, dt: number): void {
    this.seconds += dt;
    this.sky.drift(this.seconds);
    this.landmarks.animate(this.seconds);
    this.effects.begin();
    for (let i = 0; i < poses.count; i++) {
      const mover = poses.kind(i) === Slider.kind && this.arena.movers.get(poses.get(i, Slider.mover));
      if (mover) readPoint(poses, i, mover.position);
    }
  }

  finish(tier: Tier, dt: number): void {
    this.effects.advance(dt);
    this.daylight.follow(tier);
    this.arena.follow(tier);
    this.paintwork.follow(tier);
  }

  dispose(): void {
    release(this.scene);
    this.arena.dispose();
  }
}
