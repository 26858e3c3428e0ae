/** The scene of a match: a map's scenery under its light, and the dust and marks that play leaves on it. */

import type { Box3, Object3D } from "three";
import type { Controls, Frame, ViewContext } from "../../sdk";
import { Marks, type MeshBuilder, Sightlines, type Tier, type Weather } from "../../sdk/render";
import { OutdoorScene } from "../../sdk/shooter";
import type { Reading } from "./reading";

/** What a map supplies. The runners, weapons, flags and HUD are the same on every map. */
export interface Theme {
  title: string;
  weather: Weather;
  /** Leaves out the shared sky and its haze, and the wind of speed. The scenery brings a sky of its own. */
  airless?: boolean;
  /** Encloses every head, a box 0.36 m wide about [0, 0.195, 0] that faces -Z, and brings long sleeves with it. */
  headgear?(mesh: MeshBuilder): void;
  build(world: World, reading: Reading, context: ViewContext): Scenery;
}

export interface Scenery extends Object3D {
  /** All that casts a shadow or has one cast on it. */
  readonly bounds: Box3;
  follow?(tier: Tier): void;
  /**
   * Called in each frame after the usual camera is placed. If it moves `world.camera` it returns true, and the
   * player's whole figure is then drawn in place of their hands.
   */
  steer?(frame: Frame, controls: Readonly<Controls>, dt: number): boolean;
  /** Called in each frame once the camera is settled, and before the runners are drawn, whose `feet` and `yaw` it may move. */
  draw(frame: Frame, dt: number): void;
}

export class World extends OutdoorScene {
  readonly sightlines: Sightlines;
  readonly scorches = new Marks(96, 0.3);
  readonly scenery: Scenery;

  constructor(
    context: ViewContext,
    readonly theme: Theme,
    reading: Reading,
  ) {
    super(context, theme.weather);
    this.sightlines = new Sightlines(context.scenery.filter(({ solid, ground }) => solid && !ground));
    this.effects.tracerLook = { speed: 150, length: 2.4, girth: 1.5 };
    if (theme.airless) this.scene.fog = null;
    this.scenery = theme.build(this, reading, context);
    this.daylight.cover(this.scenery.bounds);
    this.scene.add(this.scenery, this.scorches);
    this.sky.visible = !theme.airless;
  }

  override follow(tier: Tier): void {
    super.follow(tier);
    this.scenery.follow?.(tier);
  }
}
