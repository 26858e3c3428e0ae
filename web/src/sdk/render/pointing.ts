/** What a line from the eye meets of the map. It knows of no player, so it gives none away. */
import { Vector3 } from "three";
import type { Piece } from "../frame";
import { Heightfield } from "./heightfield";
import { Sightlines } from "./sightlines";

/** Terrain is sampled at steps of so many metres. */
const stride = 0.25;

export class Pointing {
  private readonly blocks: Sightlines;
  private readonly terrain: readonly Heightfield[];
  private readonly point = new Vector3();

  /** Pieces that move are left out. */
  constructor(scenery: readonly Piece[]) {
    this.blocks = new Sightlines(scenery.filter(({ solid, ground, mover }) => solid && !ground && mover === 0));
    this.terrain = scenery.filter(({ ground }) => ground).map((piece) => new Heightfield(piece));
  }

  /** Where the way from one point to another first meets the map, or its end. It is valid until the next call. */
  firstHit(from: Vector3, to: Vector3): Vector3 {
    const { point } = this;
    const length = from.distanceTo(to);
    const reach = this.blocks.reach(from, to);
    for (const ground of this.terrain) {
      for (let gone = stride; gone < reach; gone += stride) {
        point.lerpVectors(from, to, gone / length);
        if (point.y <= ground.heightAt(point.x, point.z)) return point;
      }
    }
    return reach < length ? point.lerpVectors(from, to, reach / length) : point.copy(to);
  }
}
