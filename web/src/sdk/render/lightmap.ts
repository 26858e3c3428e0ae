/** The light that reaches a flat floor, worked out once from the pieces that stand on it. */
import { DataTexture, LinearFilter, type Vector3 } from "three";
import type { Piece } from "../frame";
import { clamp, smoothstep } from "./easing";

const texels = 512;
/** How far from a piece the floor is dimmed, in metres. */
const contactReach = 1.1;
/** A piece that begins above this height does not touch the floor. */
const resting = 0.2;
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
  const darken = (west: number, east: number, north: number, south: number, by: (x: number, z: number) => number) => {
    const [first, last] = [texelOf(west), texelOf(east)];
    for (let row = texelOf(north); row <= texelOf(south); row++) {
      for (let column = first; column <= last; column++) {
        const i = row * texels + column;
        shade[i] = Math.max(shade[i] ?? 0, by(metresOf(column), metresOf(row)));
      }
    }
  };
  for (const piece of pieces) {
    const { min, max } = piece;
    if (!sunward && min[1] > resting) continue;
    // The shadow of the piece's top lies this far from it.
    const [x, z] = sunward ? [(-sunward.x * max[1]) / sunward.y, (-sunward.z * max[1]) / sunward.y] : [0, 0];
    const [west, east] = [min[0] + Math.min(0, x) - contactReach, max[0] + Math.max(0, x) + contactReach];
    const [north, south] = [min[2] + Math.min(0, z) - contactReach, max[2] + Math.max(0, z) + contactReach];
    darken(west, east, north, south, (x, z) => {
      const cast = sunward ? 0.75 * shadowAt(piece, x, z, sunward) : 0;
      return 1 - (1 - cast) * (1 - contactAt(piece, x, z));
    });
  }
  return toTexture(shade);
}

function contactAt({ min, max }: Piece, x: number, z: number): number {
  if (min[1] > resting) return 0;
  const gap = Math.sqrt(Math.max(min[0] - x, x - max[0], 0) ** 2 + Math.max(min[2] - z, z - max[2], 0) ** 2);
  return 0.5 * Math.min(1, max[1]) * Math.max(0, 1 - gap / contactReach) ** 2;
}

/** Grows with the length of the piece that sunlight must cross, which softens the edge. */
function shadowAt({ min, max, shape }: Piece, x: number, z: number, sun: Vector3): number {
  const top = shape === "wedge" ? (min[1] + max[1]) / 2 : max[1];
  const west = (min[0] - x) / sun.x;
  const east = (max[0] - x) / sun.x;
  const north = (min[2] - z) / sun.z;
  const south = (max[2] - z) / sun.z;
  const enters = Math.max(Math.min(west, east), Math.min(north, south), min[1] / sun.y);
  const leaves = Math.min(Math.max(west, east), Math.max(north, south), top / sun.y);
  return smoothstep(leaves - enters, -0.35, 0.45);
}

function toTexture(shade: Float32Array): DataTexture {
  const bytes = new Uint8Array(shade.length * 4).fill(255);
  for (let channel = 0; channel < 3; channel++) {
    const taken = 255 * (1 - (shadeColor[channel] ?? 0));
    for (let i = 0; i < shade.length; i++) bytes[i * 4 + channel] = 255 - (shade[i] ?? 0) * taken;
  }
  const texture = new DataTexture(bytes, texels, texels);
  texture.magFilter = texture.minFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}
