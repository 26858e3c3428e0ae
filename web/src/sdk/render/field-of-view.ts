/** Fields of view, in degrees from top to bottom. */
import { MathUtils, type PerspectiveCamera } from "three";
import { clamp } from "./easing";

const usualAspect = 16 / 9;
/** However narrow or wide the picture, it spans between these shares of a 16:9 picture's width. */
const widthShare = { least: 0.5, most: 1.6 };
const tallest = 112;

/** Half of a picture's height, at a distance of 1. */
export function halfHeight(degrees: number): number {
  return Math.tan(MathUtils.degToRad(degrees) / 2);
}

/**
 * The field for a picture of any shape, from the one that is wanted at 16:9. An upright phone sees more above and
 * below, so that it does not look through a slit, and a very wide screen less, so that its edges do not stretch.
 */
export function fitField(degrees: number, aspect: number, magnification = 1): number {
  const share = aspect / usualAspect;
  const fitted = (halfHeight(degrees) * clamp(share, widthShare.least, widthShare.most)) / share;
  return MathUtils.radToDeg(2 * Math.atan(Math.min(fitted, halfHeight(tallest)) / magnification));
}

/** What a camera's projection was last worked out from. */
class Lens {
  fov = Number.NaN;
  aspect = Number.NaN;
  zoom = Number.NaN;
  near = Number.NaN;
  far = Number.NaN;
}

const lenses = new WeakMap<PerspectiveCamera, Lens>();

/** Updates a camera's projection only if that would change it, since the update allocates. */
export function fitProjection(camera: PerspectiveCamera): void {
  const { fov, aspect, zoom, near, far } = camera;
  const lens = lenses.get(camera) ?? new Lens();
  if (lens.fov === fov && lens.aspect === aspect && lens.zoom === zoom && lens.near === near && lens.far === far)
    return;
  lens.fov = fov;
  lens.aspect = aspect;
  lens.zoom = zoom;
  lens.near = near;
  lens.far = far;
  lenses.set(camera, lens);
  camera.updateProjectionMatrix();
}
