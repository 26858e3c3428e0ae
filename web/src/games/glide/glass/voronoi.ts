/** How a pane breaks. */

export type Corner = readonly [x: number, y: number];

export interface Cell {
  site: Corner;
  corners: Corner[];
}

/** Sites in rings that widen from the blow, so the pieces are splinters there and slabs at the frame. */
export function scatterSites([x, y]: Corner, width: number, height: number, random: () => number): Corner[] {
  const sites: Corner[] = [];
  const reach = Math.hypot(width, height);
  const rays = 14;
  for (let radius = 0.022 * reach; radius < reach; radius *= 2.1) {
    for (let ray = 0; ray < rays; ray++) {
      const angle = ((ray + 0.7 * random()) / rays) * 2 * Math.PI;
      const out = radius * (0.75 + 0.5 * random());
      sites.push([x + out * Math.cos(angle), y + out * Math.sin(angle)]);
    }
  }
  return sites;
}

/** The part of a rectangle that is nearest to each site. A site that has none is left out. */
export function voronoi(sites: readonly Corner[], width: number, height: number): Cell[] {
  const pane: Corner[] = [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ];
  return sites
    .map((site) => ({ site, corners: sites.reduce((corners, other) => keepNearer(corners, site, other), pane) }))
    .filter(({ corners }) => corners.length >= 3);
}

function keepNearer(corners: readonly Corner[], [x, y]: Corner, [otherX, otherY]: Corner): Corner[] {
  const beyond = (corner: Corner) =>
    (corner[0] - (x + otherX) / 2) * (otherX - x) + (corner[1] - (y + otherY) / 2) * (otherY - y);
  return corners.flatMap((from, n) => {
    const to = corners[(n + 1) % corners.length] ?? from;
    const kept: Corner[] = beyond(from) <= 0 ? [from] : [];
    if (beyond(from) * beyond(to) >= 0) return kept;
    const share = beyond(from) / (beyond(from) - beyond(to));
    return [...kept, [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])] as const];
  });
}
