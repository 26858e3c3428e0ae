/** The order of a scene's draw calls. three.js's own comparisons give the same, but return fractions, which are boxed. */
import type { RenderItem } from "three";

const byRenderOrder = (a: RenderItem, b: RenderItem) => a.groupOrder - b.groupOrder || a.renderOrder - b.renderOrder;

const nearestFirst = (a: RenderItem, b: RenderItem) => (a.z < b.z ? -1 : a.z > b.z ? 1 : 0);

export function opaqueOrder(a: RenderItem, b: RenderItem): number {
  return byRenderOrder(a, b) || a.material.id - b.material.id || nearestFirst(a, b) || a.id - b.id;
}

export function transparentOrder(a: RenderItem, b: RenderItem): number {
  return byRenderOrder(a, b) || nearestFirst(b, a) || a.id - b.id;
}
