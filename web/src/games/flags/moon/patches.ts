/** The ground in square patches, so that those out of view are not drawn, and far ones can be drawn roughly. */
import { Box3, BufferAttribute, BufferGeometry, Sphere, Vector3 } from "three";
import type { Heightfield } from "../../../sdk/render";

/** In cells: the side of a patch, and of one of its rough cells. Both divide the heightfield's sides. */
const [patchSide, roughSide] = [60, 4];

export function cutPatches(whole: BufferGeometry, { columns, rows }: Heightfield) {
  const corners = whole.getIndex()?.array ?? [];
  const across = (columns - 1) / patchSide;
  const exact = Array.from({ length: (across * (rows - 1)) / patchSide }, (): number[] => []);
  for (let n = 0; n < corners.length; n++) {
    const first = corners[n - (n % 3)] ?? 0;
    const patch = Math.floor(first / columns / patchSide) * across + Math.floor((first % columns) / patchSide);
    exact[patch]?.push(corners[n] ?? 0);
  }
  const [places, point] = [whole.getAttribute("position"), new Vector3()];
  const index = new BufferAttribute(new Uint32Array(corners.length), 1);
  let start = 0;
  return exact.map((list) => {
    const bounds = new Box3();
    for (const corner of list) bounds.expandByPoint(point.fromBufferAttribute(places, corner));
    const share = (geometry: BufferGeometry) =>
      Object.assign(geometry, { attributes: whole.attributes, boundingSphere: bounds.getBoundingSphere(new Sphere()) });
    const patch = {
      bounds,
      exact: share(new BufferGeometry().setIndex(index)),
      rough: share(new BufferGeometry().setIndex(roughCorners(list[0] ?? 0, columns))),
    };
    patch.exact.setDrawRange(start, list.length);
    index.set(list, start);
    start += list.length;
    return patch;
  });
}

/** Each rough cell is a fan about its middle. Along the patch's edge it keeps every point, so no crack opens. */
function roughCorners(origin: number, columns: number): number[] {
  const corners: number[] = [];
  const last = patchSide - roughSide;
  for (let row = 0; row <= last; row += roughSide) {
    for (let column = 0; column <= last; column += roughSide) {
      let at = origin + row * columns + column;
      const middle = at + (roughSide / 2) * (columns + 1);
      const addSide = (step: number, outer: boolean) => {
        const stride = outer ? 1 : roughSide;
        for (let n = 0; n < roughSide; n += stride, at += step * stride) corners.push(middle, at, at + step * stride);
      };
      addSide(columns, column === 0);
      addSide(1, row === last);
      addSide(-columns, column === last);
      addSide(-1, row === 0);
    }
  }
  return corners;
}
