/** The scene of a match: a map's scenery under its light, and the dust and marks that play leaves on it. */

import type { ViewContext } from "../../sdk/game";
import { Marks } from "../../sdk/render/effects/marks";
import { Puffs } from "../../sdk/render/effects/puffs";
import type { Tier } from "../../sdk/render/quality";
import { Sightlines } from "../../sdk/render/sightlines";
import { Outdoors } from "../../sdk/shooter/outdoors";
import type { Reading } from "./reading";
import type { Scenery, Setting } from "./setting";

export class World extends Outdoors {
  readonly sightlines: Sightlines;
  readonly puffs = new Puffs();
  readonly scorches = new Marks(96, 0.3);
  readonly scenery: Scenery;

  constructor(
    context: ViewContext,
    readonly setting: Setting,
    reading: Reading,
  ) {
    super(context, setting.weather);
    this.sightlines = new Sightlines(context.scenery.filter(({ solid, ground }) => solid && !ground));
    this.effects.tracerLook = { speed: 150, length: 2.4, girth: 1.5 };
    if (setting.airless) this.scene.fog = null;
    this.scenery = setting.build(this, reading, context);
    this.daylight.cover(this.scenery.bounds);
    this.scene.add(this.scenery, this.puffs, this.scorches);
    this.sky.visible = !setting.airless;
  }

  override follow(tier: Tier): void {
    super.follow(tier);
    this.scenery.follow?.(tier);
  }

  finish(dt: number): void {
    this.effects.advance(dt);
    this.puffs.advance(dt);
  }
}
