/** Halos and flashes. Only what shines gets one, which costs far less than blooming the whole picture. */
import { type Color, DataTexture, LinearFilter, type Vector3Like } from "three";
import { smoothstep } from "../easing";
import { type Cell, Sprites } from "../sprites";

const side = 64;

/** Each shape's opacity, by distance from its middle (1 at the edge) and by angle. */
const shapes = [
  (distance: number) => Math.max(0, 1 - distance) ** 1.8,
  (distance: number, angle: number) => {
    const spikes = (0.85 - 0.4 * Math.abs(Math.sin(4 * angle)) ** 0.7) * (0.9 + 0.22 * Math.sin(3 * angle));
    return Math.max(1 - smoothstep(distance, spikes - 0.2, spikes), 0.6 * Math.max(0, 1 - distance));
  },
  (distance: number) => smoothstep(distance, 0.7, 0.9) * (1 - smoothstep(distance, 0.9, 0.97)),
];

const cellOf = (n: number): Cell => ({ u: 0, v: n / shapes.length, width: 1, height: 1 / shapes.length });

export const Glow = { halo: cellOf(0), star: cellOf(1), ring: cellOf(2) } as const;

export class Glows extends Sprites {
  constructor(capacity: number) {
    super(drawShapes(), capacity);
  }

  shine(shape: Cell, at: Vector3Like, size: number, color: Readonly<Color>, alpha: number, spin = 0): void {
    this.anchor(at, spin);
    this.ink(color, alpha);
    this.put(shape, 0, 0, size, size);
  }
}

function drawShapes(): DataTexture {
  const bytes = new Uint8Array(shapes.length * side * side * 4).fill(255);
  shapes.forEach((opacity, n) => {
    for (let i = 0; i < side * side; i++) {
      const [x, y] = [((i % side) * 2) / (side - 1) - 1, (Math.floor(i / side) * 2) / (side - 1) - 1];
      bytes[(n * side * side + i) * 4 + 3] = 255 * opacity(Math.hypot(x, y), Math.atan2(y, x));
    }
  });
  const texture = new DataTexture(bytes, side, side * shapes.length);
  texture.magFilter = texture.minFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}
