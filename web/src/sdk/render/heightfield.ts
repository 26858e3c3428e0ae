/** Ground as the core hands it over. The heights are the very numbers that the simulation collides with. */
import { BufferAttribute, BufferGeometry } from "three";
import type { Piece } from "../frame";
import { clamp } from "./easing";

export class Heightfield {
  readonly columns: number;
  readonly rows: number;
  /** Row by row, from the least X and Z. */
  readonly heights: Float32Array;
  readonly minX: number;
  readonly minZ: number;
  readonly step: number;

  constructor({ role, min, max, ground }: Piece) {
    if (!ground) throw new Error(`the piece "${role}" is not terrain`);
    const text = atob(ground.heights);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    this.heights = new Float32Array(bytes.buffer);
    this.columns = ground.columns;
    this.rows = ground.rows;
    [this.minX, , this.minZ] = min;
    this.step = (max[0] - min[0]) / (ground.columns - 1);
  }

  /** The height of one of the heightfield's points, or of the nearest one to a place beyond it. */
  point(column: number, row: number): number {
    return this.heights[clamp(row, 0, this.rows - 1) * this.columns + clamp(column, 0, this.columns - 1)] ?? 0;
  }

  /** The height of the drawn surface, for standing decoration on it and keeping a camera out of it. */
  heightAt(x: number, z: number): number {
    const across = clamp((x - this.minX) / this.step, 0, this.columns - 1);
    const down = clamp((z - this.minZ) / this.step, 0, this.rows - 1);
    const column = Math.floor(across);
    const row = Math.floor(down);
    const u = across - column;
    const v = down - row;
    const side = u >= v ? this.point(column + 1, row) : this.point(column, row + 1);
    const first = this.point(column, row);
    return first + (side - first) * Math.max(u, v) + (this.point(column + 1, row + 1) - side) * Math.min(u, v);
  }

  /** The surface, with one vertex for each height and in their order. `keep` leaves out cells that nobody will see. */
  geometry(keep: (column: number, row: number) => boolean = () => true): BufferGeometry {
    const { columns, rows, step } = this;
    const positions = new Float32Array(3 * columns * rows);
    const corners: number[] = [];
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const first = row * columns + column;
        positions[3 * first] = this.minX + column * step;
        positions[3 * first + 1] = this.point(column, row);
        positions[3 * first + 2] = this.minZ + row * step;
        if (column === columns - 1 || row === rows - 1 || !keep(column, row)) continue;
        const last = first + columns + 1;
        corners.push(first, last, first + 1, first, last - 1, last);
      }
    }
    return new BufferGeometry().setAttribute("position", new BufferAttribute(positions, 3)).setIndex(corners);
  }
}
