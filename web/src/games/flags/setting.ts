/** What a map supplies to the view of flags. The runners, weapons, flags and HUD are the same on every map. */
import type { Box3, Object3D } from "three";
import type { ViewContext } from "../../sdk/game";
import type { Weather } from "../../sdk/render/daylight";
import type { Mould } from "../../sdk/render/mould";
import type { Tier } from "../../sdk/render/quality";
import type { Controls, Frame } from "../../wasm/types";
import type { Reading } from "./reading";
import type { World } from "./world";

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
