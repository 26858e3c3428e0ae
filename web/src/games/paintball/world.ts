/** The park: its arena, the paint on it, and what stands beyond. */

import { Slider } from "../../generated/paintball";
import type { Records, ViewContext, ViewOptions } from "../../sdk";
import { readPoint, Sightlines, type Tier } from "../../sdk/render";
import { OutdoorScene } from "../../sdk/shooter";
import { weather } from "./palette";
import { Arena } from "./scenery/arena";
import { Landmarks } from "./scenery/landmarks";
import { Paintwork } from "./scenery/paintwork";

export class World extends OutdoorScene {
  readonly arena: Arena;
  readonly paintwork: Paintwork;
  readonly sightlines: Sightlines;
  private readonly landmarks = new Landmarks();

  constructor(context: ViewContext) {
    super(context, weather);
    const { scenery } = context;
    this.arena = new Arena(scenery);
    this.paintwork = new Paintwork(this.arena, scenery);
    const opaque = [...this.arena.standing, ...scenery.filter(({ mover }) => mover > 0)];
    this.sightlines = new Sightlines(opaque, (mover) => this.arena.movers.get(mover)?.position);
    this.daylight.cover(this.arena.bounds);
    this.scene.add(this.arena, this.landmarks);
  }

  override follow(tier: Tier): void {
    super.follow(tier);
    this.arena.follow(tier);
    this.paintwork.follow(tier);
  }

  override begin(options: ViewOptions, dt: number): void {
    super.begin(options, dt);
    this.landmarks.animate(this.seconds);
  }

  moveSliders(poses: Records): void {
    for (let i = 0; i < poses.count; i++) {
      const mover = poses.kind(i) === Slider.kind && this.arena.movers.get(poses.get(i, Slider.mover));
      if (mover) readPoint(poses, i, mover.position);
    }
  }
}
