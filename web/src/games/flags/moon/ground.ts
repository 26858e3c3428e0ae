/** The crater's floor: the core's own lattice, coloured, with the shadows of its hills baked in. */
import { Box3, BufferAttribute, BufferGeometry, Color, Group, Mesh, Sphere, Vector3 } from "three";
import { ImprovedNoise } from "three/addons/math/ImprovedNoise.js";
import type { Piece } from "../../../core/types";
import { clamp, lerp, smoothstep } from "../../../render/easing";
import { Lattice } from "../../../render/lattice";
import { footOf, sizeOf } from "../../../render/pieces";
import { colors, weather } from "./palette";
import { Regolith } from "./regolith";

/** The ground is cut into this many patches each way, so that those out of view are not drawn. */
const patchesAcross = 4;

export class Ground extends Group {
  readonly lattice: Lattice;
  readonly regolith = new Regolith();
  private readonly sunlit: Float32Array;

  /** `unshadowed` are the pieces that the shadow map does not reach. */
  constructor(pieces: readonly Piece[], unshadowed: readonly Piece[]) {
    super();
    const terrain = pieces.find(({ ground }) => ground);
    if (!terrain) throw new Error("the crater has no ground");
    this.lattice = new Lattice(terrain);
    this.sunlit = this.bakeSun(unshadowed);
    const whole = this.lattice.geometry();
    whole.computeVertexNormals();
    whole.setAttribute("sunlit", new BufferAttribute(this.sunlit, 1));
    whole.setAttribute("color", this.paint(whole, pieces));
    for (const patch of this.cut(whole)) {
      const mesh = new Mesh(patch, this.regolith);
      mesh.receiveShadow = true;
      // What stands on the ground is drawn first, and spares its pixels.
      mesh.renderOrder = 1;
      this.add(mesh);
    }
  }

  /** How much of the sun reaches a place, from 0 to 1. */
  sunAt(x: number, z: number): number {
    const { minX, minZ, step, columns } = this.lattice;
    return this.sunlit[Math.round((z - minZ) / step) * columns + Math.round((x - minX) / step)] ?? 1;
  }

  /** Visits the lattice's points within some metres of a piece's middle, each way. */
  private around(piece: Piece, reach: number, visit: (index: number, distance: number) => void): void {
    const { minX, minZ, step, columns } = this.lattice;
    const [x, , z] = footOf(piece);
    for (let row = Math.ceil((z - reach - minZ) / step); minZ + row * step <= z + reach; row++) {
      for (let column = Math.ceil((x - reach - minX) / step); minX + column * step <= x + reach; column++) {
        visit(row * columns + column, Math.hypot(minX + column * step - x, minZ + row * step - z));
      }
    }
  }

  /** Sweeps away from the sun, which stands towards +X and +Z, and carries along the height of the shadow. */
  private bakeSun(casters: readonly Piece[]): Float32Array {
    const { columns, rows, step, heights } = this.lattice;
    const { x, y, z } = weather.sunward;
    const shadow = heights.slice();
    for (const piece of casters) {
      this.around(piece, Math.min(sizeOf(piece)[0], sizeOf(piece)[2]) / 2, (index) => {
        shadow[index] = Math.max(shadow[index] ?? 0, piece.max[1]);
      });
    }
    const sunlit = new Float32Array(heights.length).fill(1);
    for (let column = columns - 2; column >= 0; column--) {
      for (let row = 0; row < rows - 1; row++) {
        const index = row * columns + column;
        const cast = lerp(shadow[index + 1] ?? 0, shadow[index + 1 + columns] ?? 0, z / x) - (step * y) / x;
        sunlit[index] = clamp(0.6 + ((heights[index] ?? 0) - cast) * 0.6, 0, 1);
        shadow[index] = Math.max(shadow[index] ?? 0, cast);
      }
    }
    return sunlit;
  }

  /** Pale highland and dark seas. Steep rock and the depths are darker, and each crater has a bright rim. */
  private paint(whole: BufferGeometry, pieces: readonly Piece[]): BufferAttribute {
    const [places, normals] = [whole.getAttribute("position"), whole.getAttribute("normal")];
    const tones = new Float32Array(places.count).fill(1);
    for (const piece of pieces.filter(({ role }) => role === "craterRim")) {
      const radius = sizeOf(piece)[0] / 2;
      this.around(piece, radius * 1.8, (index, distance) => {
        const from = distance / radius;
        tones[index] =
          (tones[index] ?? 1) * lerp(0.7, lerp(1.4, 1, smoothstep(from, 1, 1.8)), smoothstep(from, 0.6, 1));
      });
    }
    const [noise, color, dust, basalt] = [
      new ImprovedNoise(),
      new Color(),
      new Color(colors.dust),
      new Color(colors.basalt),
    ];
    const painted = new Float32Array(3 * places.count);
    tones.forEach((tone, n) => {
      const [x, y, z] = [places.getX(n), places.getY(n), places.getZ(n)];
      const sea = smoothstep(noise.noise(x / 70, 0.5, z / 70) + noise.noise(x / 17, 3.5, z / 17) * 0.4, -0.1, 0.5);
      color.lerpColors(dust, basalt, Math.max(sea * 0.6, 1 - smoothstep(normals.getY(n), 0.4, 0.9)));
      color.multiplyScalar(tone * lerp(0.12, 1, smoothstep(y, -34, -4))).toArray(painted, 3 * n);
    });
    return new BufferAttribute(painted, 3);
  }

  /** The patches share all their buffers, and each draws one stretch of the triangles. */
  private cut(whole: BufferGeometry): BufferGeometry[] {
    const { columns, rows } = this.lattice;
    const corners = whole.getIndex()?.array ?? [];
    const lists = Array.from({ length: patchesAcross ** 2 }, (): number[] => []);
    const band = (line: number, lines: number) => Math.floor((line / lines) * patchesAcross);
    for (let n = 0; n < corners.length; n++) {
      const first = corners[n - (n % 3)] ?? 0;
      lists[band(first / columns, rows) * patchesAcross + band(first % columns, columns)]?.push(corners[n] ?? 0);
    }
    const index = new BufferAttribute(new Uint32Array(corners.length), 1);
    const [places, point] = [whole.getAttribute("position"), new Vector3()];
    let start = 0;
    return lists.map((list) => {
      const [patch, bounds] = [new BufferGeometry().setIndex(index), new Box3()];
      for (const corner of list) bounds.expandByPoint(point.fromBufferAttribute(places, corner));
      patch.attributes = whole.attributes;
      patch.boundingSphere = bounds.getBoundingSphere(new Sphere());
      patch.setDrawRange(start, list.length);
      index.set(list, start);
      start += list.length;
      return patch;
    });
  }
}
