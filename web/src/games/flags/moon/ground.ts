/** The crater's floor: the core's heightfield, coloured, with the shadows of its hills baked in. */
import { type Box3, BufferAttribute, type BufferGeometry, Color, Group, Mesh, type Vector3 } from "three";
import { ImprovedNoise } from "three/addons/math/ImprovedNoise.js";
import type { Piece } from "../../../sdk";
import { clamp, footOf, Heightfield, lerp, sizeOf, smoothstep } from "../../../sdk/render";
import { colors, weather } from "./palette";
import { cutPatches } from "./patches";
import { Regolith } from "./regolith";

/** On the lowest quality, a patch that is farther than this many metres is drawn roughly. */
const exactWithin = 50;

export class Ground extends Group {
  readonly heightfield: Heightfield;
  readonly regolith = new Regolith();
  private readonly patches: { bounds: Box3; exact: Mesh; rough: Mesh }[];
  private readonly sunlit: Float32Array;

  /** `unshadowed` are the pieces that the shadow map does not reach. */
  constructor(pieces: readonly Piece[], unshadowed: readonly Piece[]) {
    super();
    const terrain = pieces.find(({ ground }) => ground);
    if (!terrain) throw new Error("the crater has no ground");
    this.heightfield = new Heightfield(terrain);
    this.sunlit = this.bakeSun(unshadowed);
    const whole = this.heightfield.geometry();
    whole.computeVertexNormals();
    whole.setAttribute("sunlit", new BufferAttribute(this.sunlit, 1));
    whole.setAttribute("color", this.paint(whole, pieces));
    this.patches = cutPatches(whole, this.heightfield).map(({ bounds, exact, rough }) => ({
      bounds,
      exact: this.addPatch(exact),
      rough: this.addPatch(rough),
    }));
  }

  draw(eye: Vector3, fine: boolean): void {
    for (const { bounds, exact, rough } of this.patches) {
      exact.visible = fine || bounds.distanceToPoint(eye) < exactWithin;
      rough.visible = !exact.visible;
    }
  }

  private addPatch(geometry: BufferGeometry): Mesh {
    const mesh = new Mesh(geometry, this.regolith);
    mesh.receiveShadow = true;
    // What stands on the ground is drawn first, and spares its pixels.
    mesh.renderOrder = 1;
    this.add(mesh);
    return mesh;
  }

  /** How much of the sun reaches a place, from 0 to 1. */
  sunAt(x: number, z: number): number {
    const { minX, minZ, step, columns } = this.heightfield;
    return this.sunlit[Math.round((z - minZ) / step) * columns + Math.round((x - minX) / step)] ?? 1;
  }

  /** Visits the heightfield's points within some metres of a piece's middle, each way. */
  private around(piece: Piece, reach: number, visit: (index: number, distance: number) => void): void {
    const { minX, minZ, step, columns } = this.heightfield;
    const [x, , z] = footOf(piece);
    for (let row = Math.ceil((z - reach - minZ) / step); minZ + row * step <= z + reach; row++) {
      for (let column = Math.ceil((x - reach - minX) / step); minX + column * step <= x + reach; column++) {
        visit(row * columns + column, Math.hypot(minX + column * step - x, minZ + row * step - z));
      }
    }
  }

  /** Sweeps away from the sun, which stands towards +X and +Z, and carries along the height of the shadow. */
  private bakeSun(casters: readonly Piece[]): Float32Array {
    const { columns, rows, step, heights } = this.heightfield;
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
}
