/** Fields of view, in degrees from top to bottom. */
import { type Camera, MathUtils, type OrthographicCamera, type PerspectiveCamera, Vector3, Vector4 } from "three";
import { clamp } from "./easing";

const usualAspect = 16 / 9;
/** However narrow or wide the picture, it spans between these shares of a 16:9 picture's width. */
const widthShare = { least: 0.5, most: 1.6 };
const tallest = halfHeight(112);

/** Half of a picture's height, at a distance of 1. */
export function halfHeight(degrees: number): number {
  return Math.tan(degrees * (Math.PI / 360));
}

/**
 * The field for a picture of any shape, from the one that is wanted at 16:9. An upright phone sees more above and
 * below, so that it does not look through a slit, and a very wide screen less, so that its edges do not stretch.
 */
export function fitField(degrees: number, aspect: number, magnification = 1): number {
  const share = aspect / usualAspect;
  const fitted = (halfHeight(degrees) * clamp(share, widthShare.least, widthShare.most)) / share;
  return MathUtils.radToDeg(2 * Math.atan(Math.min(fitted, tallest) / magnification));
}

/** What a camera's projection is worked out from. */
class Lens {
  readonly shape = new Vector4();
  readonly range = new Vector3();

  read(camera: PerspectiveCamera | OrthographicCamera): this {
    if ("aspect" in camera) this.shape.set(camera.fov, camera.aspect, 0, 0);
    else this.shape.set(camera.left, camera.right, camera.top, camera.bottom);
    this.range.set(camera.zoom, camera.near, camera.far);
    return this;
  }

  equals({ shape, range }: Lens): boolean {
    return this.shape.equals(shape) && this.range.equals(range);
  }
}

const lenses = new WeakMap<Camera, Lens>();
const wanted = new Lens();

/** Updates a camera's projection only if that would change it, since the update allocates. */
export function fitProjection(camera: PerspectiveCamera | OrthographicCamera): void {
  const lens = lenses.get(camera) ?? new Lens();
  if (lens.equals(wanted.read(camera))) return;
  lenses.set(camera, lens.read(camera));
  camera.updateProjectionMatrix();
}
