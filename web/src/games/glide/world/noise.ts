/** A tile of noise for clouds, waves and meadows. Red and alpha are two patterns; green and blue are the slope of red. */
import { DataTexture, LinearFilter, LinearMipmapLinearFilter, RepeatWrapping } from "three";
import { Random } from "../../../sdk";
import { lerp, smoothstep } from "../../../sdk/render";

const side = 256;

function weave(random: Random): Float32Array {
  const values = new Float32Array(side * side).fill(0.5);
  for (let cells = 8, weight = 0.3; cells <= 64; cells *= 2, weight /= 2) {
    const corners = Float32Array.from({ length: cells * cells }, () => random.around(weight));
    const corner = (column: number, row: number) => corners[(row % cells) * cells + (column % cells)] ?? 0;
    // Each layer is moved against the last, so that their grids do not line up.
    const shift = random.between(0, 1);
    for (let i = 0; i < values.length; i++) {
      const x = ((i % side) * cells) / side + shift;
      const y = (Math.floor(i / side) * cells) / side + shift;
      const column = Math.floor(x);
      const row = Math.floor(y);
      const across = smoothstep(x - column, 0, 1);
      const near = lerp(corner(column, row), corner(column + 1, row), across);
      const far = lerp(corner(column, row + 1), corner(column + 1, row + 1), across);
      values[i] = (values[i] ?? 0) + lerp(near, far, smoothstep(y - row, 0, 1));
    }
  }
  return values;
}

export function weaveNoise(): DataTexture {
  const random = new Random(12);
  const [first, second] = [weave(random), weave(random)];
  const at = (i: number) => first[i % first.length] ?? 0;
  const bytes = new Uint8ClampedArray(4 * side * side);
  for (let i = 0; i < side * side; i++) {
    bytes[4 * i] = 255 * at(i);
    bytes[4 * i + 1] = 128 + 2000 * (at(i - (i % side) + ((i + 1) % side)) - at(i));
    bytes[4 * i + 2] = 128 + 2000 * (at(i + side) - at(i));
    bytes[4 * i + 3] = 255 * (second[i] ?? 0);
  }
  return Object.assign(new DataTexture(new Uint8Array(bytes.buffer), side, side), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
}
