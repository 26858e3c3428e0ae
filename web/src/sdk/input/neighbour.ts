export type Direction = "Up" | "Down" | "Left" | "Right";

export type Box = Pick<DOMRect, "left" | "right" | "top" | "bottom">;

/** Going sideways costs this many times as much as going on. */
const sidewaysCost = 4;

/** How far a box lies from another in a direction. It is infinite for a box that does not lie that way. */
function distance(from: Box, to: Box, direction: Direction): number {
  const vertical = direction === "Up" || direction === "Down";
  const [start, end, side, otherSide] = vertical
    ? (["top", "bottom", "left", "right"] as const)
    : (["left", "right", "top", "bottom"] as const);
  const [first, second] = direction === "Down" || direction === "Right" ? [from, to] : [to, from];
  const gap = second[start] - first[end];
  if (gap < -2) return Number.POSITIVE_INFINITY;
  const aside = Math.max(0, to[side] - from[otherSide], from[side] - to[otherSide]);
  return gap + aside * sidewaysCost;
}

/** The index of the box that is next in a direction, or -1. */
export function neighbour(from: Box, boxes: readonly Box[], direction: Direction): number {
  const distances = boxes.map((box) => distance(from, box, direction));
  const least = Math.min(...distances);
  return Number.isFinite(least) ? distances.indexOf(least) : -1;
}
