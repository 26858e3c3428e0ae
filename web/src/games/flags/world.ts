/** The scene of a match: a map's scenery under its light, and the dust and marks that play leaves on it. */

import type { Box3, Object3D } from "three";
import type { Controls, Frame, ViewContext } from "../../sdk";
import { Marks, type Mould, Sightlines, type Tier, type Weather } from "../../sdk/render";
import { Outdoors } from "../../sdk/shooter";
import type { Reading } from "./reading";

/** What a map supplies. The runners, weapons, flags and HUD are the same on every map. */
export interface Setting {
  title: string;
  weather: Weather;
  /** Leaves out the shared sky and its haze, and the wind of speed. The scenery brings a sky of its own. */
  airless?: boolean;
  /** Encloses every head, a box 0.36 m wide about [0, 0.195, 0] that faces -Z, and brings long sleeves with it. */
  headgear?(mould: Mould): void;
  build(world: World, reading: Reading, context: ViewContext): Scenery;
}

export interface Scenery extends Object3D {
  /** All that casts a shadow or has one cast on it. */
  readonly bounds: Box3;
  follow?(tier: Tier): void;
  /**
   * Comes in each frame after the usual camera is placed. If it places `world.camera` anew it answers true, and the
   * player's whole figure is then drawn in place of their hands.
   */
  steer?(frame: Frame, controls: Readonly<Controls>, dt: number): boolean;
  /** Comes in each frame once the camera is settled, and before the runners are drawn, whose `feet` and `yaw` it may move. */
  draw(frame: Frame, dt: number): void;
}

export class World extends Outdoors {
  readonly sightlines: Sightlines;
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
    this.scene.add(this.scenery, this.scorches);
    this.sky.visible = !setting.airless;
  }

  override follow(tier: Tier): void {
    super.follow(tier);
    this.scenery.follow?.(tier);
  }
}
