/**
 * The islands from above, baked once in place of a shadow map. Red is the sun on the ground, green the sun on the
 * treetops, blue the depth of the sea, and alpha how open the ground is to the sky.
 */
import { type Color, DataTexture, LinearFilter, Vector4 } from "three";
import type { Heightfield } from "../../../sdk/render";
import { sun } from "./air";

export type Species = "pine" | "blossom";

export interface Tree {
  x: number;
  y: number;
  z: number;
  size: number;
  species: Species;
  color: Color;
}

const texelsPerCell = 3;
/** The depth, in metres, at which blue is full. */
export const chartedDepth = 16;
const treetop = 7;

export class Chart {
  readonly texture: DataTexture;
  readonly frame: Vector4;
  private readonly side: number;
  private readonly texel: number;

  constructor(
    private readonly ground: Heightfield,
    trees: readonly Tree[],
  ) {
    this.side = (ground.columns - 1) * texelsPerCell + 1;
    this.texel = ground.step / texelsPerCell;
    const span = this.side * this.texel;
    const margin = this.texel / 2;
    this.frame = new Vector4((margin - ground.minX) / span, (margin - ground.minZ) / span, 1 / span, 1 / span);
    this.texture = new DataTexture(new Uint8Array(this.bake(trees).buffer), this.side, this.side);
    Object.assign(this.texture, { magFilter: LinearFilter, minFilter: LinearFilter, needsUpdate: true });
  }

  private bake(trees: readonly Tree[]): Uint8ClampedArray {
    const { side, texel, ground } = this;
    const heights = new Float32Array(side * side);
    for (let i = 0; i < heights.length; i++) {
      heights[i] = ground.heightAt(ground.minX + (i % side) * texel, ground.minZ + Math.floor(i / side) * texel);
    }
    const canopy = this.plant(heights, trees);
    const ofLand = this.shadows(heights);
    const ofAll = this.shadows(canopy);
    const bytes = new Uint8ClampedArray(4 * side * side);
    const reach = 3 * texelsPerCell;
    for (let i = 0; i < heights.length; i++) {
      const height = heights[i] ?? 0;
      const around =
        (heights[i - reach] ?? height) +
        (heights[i + reach] ?? height) +
        (heights[i - reach * side] ?? height) +
        (heights[i + reach * side] ?? height);
      const hollow = height > 0 ? Math.max(0, around / 4 - height) : 0;
      bytes[4 * i] = 255 * (1 + (Math.max(0, height) - (ofAll[i] ?? 0)) / 3);
      bytes[4 * i + 1] = 255 * (0.5 + (height + treetop - (ofLand[i] ?? 0)) / 8);
      bytes[4 * i + 2] = (255 * -height) / chartedDepth;
      bytes[4 * i + 3] = 255 * Math.max(0.55, 1 - hollow / 22 - ((canopy[i] ?? 0) - height) / 28);
    }
    return bytes;
  }

  /** The ground with a dome where each tree stands. */
  private plant(heights: Float32Array, trees: readonly Tree[]): Float32Array {
    const { side, texel, ground } = this;
    const canopy = heights.slice();
    for (const { x, y, z, size } of trees) {
      const column = Math.round((x - ground.minX) / texel);
      const row = Math.round((z - ground.minZ) / texel);
      for (let n = 0; n < 9; n++) {
        const across = (n % 3) - 1;
        const down = Math.floor(n / 3) - 1;
        const i = (row + down) * side + column + across;
        canopy[i] = Math.max(canopy[i] ?? 0, y + size * (7 - 2.6 * (across * across + down * down)));
      }
    }
    return canopy;
  }

  /** How high the shadow lies at each texel. It falls from the sunward corner, and spreads a little as it goes. */
  private shadows(heights: Float32Array): Float32Array {
    const { side } = this;
    const drop = (this.texel * sun.y) / -sun.x;
    const shadows = new Float32Array(heights.length);
    const top = (i: number) => Math.max(shadows[i] ?? 0, heights[i] ?? 0);
    for (let i = side + 1; i < shadows.length; i++) {
      const sunward = i - side - 1;
      shadows[i] = 0.9 * top(sunward) + 0.05 * (top(sunward + 1) + top(sunward + side)) - drop;
    }
    return shadows;
  }
}
