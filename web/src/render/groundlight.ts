/** The light that reaches a flat floor, worked out once from the pieces that stand on it. */
import { DataTexture, LinearFilter, type Vector3 } from "three";
import type { Piece } from "../core/types";
import { clamp, smoothstep } from "./easing";

const texels = 512;
/** How far from a piece the floor is dimmed, in metres. */
const contactReach = 1.1;
/** What a full shade leaves of red, green and blue. */
const shadeColor = [0.3, 0.38, 0.52] as const;

/**
 * A texture to multiply into a floor that spans ±`half`, with u along X and v along Z. It is darker beside each
 * piece and, given `sunward`, in its shadow: that is all the shadow that a tier without a shadow map has.
 */
export function bakeGroundLight(pieces: readonly Piece[], half: number, sunward?: Vector3): DataTexture {
  const shade = new Float32Array(texels * texels);
  const texelOf = (metres: number) => clamp(Math.round(((metres + half) / (2 * half)) * texels), 0, texels - 1);
  const metresOf = (texel: number) => ((texel + 0.5) / texels) * 2 * half - half;
  for (const piece of pieces) {
    const reach = contactReach + (sunward ? piece.max[1] / sunward.y : 0);
    for (let row = texelOf(piece.min[2] - reach); row <= texelOf(piece.max[2] + reach); row++) {
      for (let column = texelOf(piece.min[0] - reach); column <= texelOf(piece.max[0] + reach); column++) {
        const [x, z, i] = [metresOf(column), metresOf(row), row * texels + column];
        const cast = sunward ? 0.75 * shadowAt(piece, x, z, sunward) : 0;
        shade[i] = Math.max(shade[i] ?? 0, 1 - (1 - cast) * (1 - contactAt(piece, x, z)));
      }
    }
  }
  return toTexture(shade);
}

function contactAt({ min, max }: Piece, x: number, z: number): number {
  if (min[1] > 0.2) return 0;
  const gap = Math.hypot(Math.max(min[0] - x, x - max[0], 0), Math.max(min[2] - z, z - max[2], 0));
  return 0.5 * Math.min(1, max[1]) * Math.max(0, 1 - gap / contactReach) ** 2;
}

/** Grows with the length of the piece that sunlight must cross, which softens the edge. */
function shadowAt({ min, max, shape }: Piece, x: number, z: number, sun: Vector3): number {
  const top = shape === "wedge" ? (min[1] + max[1]) / 2 : max[1];
  const [x0, x1] = [(min[0] - x) / sun.x, (max[0] - x) / sun.x];
  const [z0, z1] = [(min[2] - z) / sun.z, (max[2] - z) / sun.z];
  const enters = Math.max(Math.min(x0, x1), Math.min(z0, z1), min[1] / sun.y);
  const leaves = Math.min(Math.max(x0, x1), Math.max(z0, z1), top / sun.y);
  return smoothstep(leaves - enters, -0.35, 0.45);
}

function toTexture(shade: Float32Array): DataTexture {
  const bytes = new Uint8Array(shade.length * 4).fill(255);
  shade.forEach((amount, i) => {
    for (let channel = 0; channel < 3; channel++) {
      bytes[i * 4 + channel] = 255 * (1 - amount * (1 - (shadeColor[channel] ?? 0)));
    }
  });
  const texture = new DataTexture(bytes, texels, texels);
  texture.magFilter = texture.minFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}
