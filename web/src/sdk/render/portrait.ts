/** Pictures of 3D shapes for menus and HUDs. They are drawn in software, so they need no second GL context. */
import { Box3, BufferGeometry, Color, Euler, Matrix4, Vector3 } from "three";

export interface PortraitOptions {
  /** The turn of the shape. Unturned, its +Z faces the viewer. */
  yaw: number;
  pitch: number;
  /** What the dyed parts take on. */
  dye: Readonly<Color>;
  /** The least width that the picture shows, so that small shapes stay small beside large ones. */
  span?: number;
}

const light = new Vector3(-0.25, 0.8, 0.55).normalize();
const margin = 0.94;

/** Fills `pixels`, which is RGBA from the top left, with a flat-shaded picture on nothing. */
export function drawPortrait(
  pixels: Uint8ClampedArray,
  width: number,
  shape: BufferGeometry,
  framing: PortraitOptions,
): void {
  const height = pixels.length / 4 / width;
  const turned = new BufferGeometry()
    .copy(shape)
    .applyMatrix4(new Matrix4().makeRotationFromEuler(new Euler(framing.pitch, framing.yaw)));
  const positions = turned.getAttribute("position");
  const bounds = new Box3();
  const { start, count } = shape.drawRange;
  const corners = Array.from({ length: count }, (_, n) => new Vector3().fromBufferAttribute(positions, start + n));
  const size = bounds.setFromPoints(corners).getSize(new Vector3());
  const middle = bounds.getCenter(new Vector3());
  const scale = margin * Math.min(width / Math.max(size.x, framing.span ?? 0), height / size.y);
  for (const corner of corners) {
    corner.sub(middle).multiplyScalar(scale);
    corner.set(width / 2 + corner.x, height / 2 - corner.y, corner.z);
  }
  const depths = new Float32Array(width * height).fill(Number.NEGATIVE_INFINITY);
  for (let n = 0; n < count; n += 3) {
    const [a, b, c] = corners.slice(n, n + 3) as [Vector3, Vector3, Vector3];
    const rgb = shade(turned, start + n, framing.dye);
    scan(a, b, c, width, height, (pixel, depth) => {
      if (depth <= (depths[pixel] ?? 0)) return;
      depths[pixel] = depth;
      pixels.set(rgb, pixel * 4);
    });
  }
}

function shade(shape: BufferGeometry, vertex: number, dye: Readonly<Color>): number[] {
  const finish = shape.getAttribute("finish");
  const facing = new Vector3().fromBufferAttribute(shape.getAttribute("normal"), vertex).dot(light);
  const color = new Color().fromBufferAttribute(shape.getAttribute("color"), vertex);
  color.multiply(new Color(1, 1, 1).lerp(dye, finish.getX(vertex)));
  color.multiplyScalar(Math.max(0.55 + 1.25 * Math.max(0, facing), 1.25 * finish.getY(vertex)));
  // A gleam on what faces the light keeps dark metal from vanishing into a dark menu.
  color.addScalar(0.012 + 0.12 * Math.max(0, facing) ** 6).convertLinearToSRGB();
  return [color.r * 255, color.g * 255, color.b * 255, 255];
}

/** Visits the pixels of a triangle that faces the viewer. */
function scan(
  a: Vector3,
  b: Vector3,
  c: Vector3,
  width: number,
  height: number,
  visit: (pixel: number, depth: number) => void,
) {
  const area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  if (area >= 0) return;
  const [left, right] = [Math.max(0, Math.floor(Math.min(a.x, b.x, c.x))), Math.min(width, Math.max(a.x, b.x, c.x))];
  const [top, bottom] = [Math.max(0, Math.floor(Math.min(a.y, b.y, c.y))), Math.min(height, Math.max(a.y, b.y, c.y))];
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const toB = ((x - a.x) * (c.y - a.y) - (y - a.y) * (c.x - a.x)) / area;
      const toC = ((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x)) / area;
      if (toB >= 0 && toC >= 0 && toB + toC <= 1) visit(y * width + x, a.z + toB * (b.z - a.z) + toC * (c.z - a.z));
    }
  }
}

/** Draws over the whole of a canvas. Shown at half its size, the picture has smooth edges. */
export function paintPortrait(canvas: HTMLCanvasElement, shape: BufferGeometry, framing: PortraitOptions): void {
  const image = new ImageData(canvas.width, canvas.height);
  drawPortrait(image.data, image.width, shape, framing);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}
