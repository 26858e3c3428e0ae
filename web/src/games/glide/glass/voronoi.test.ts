import { expect, test } from "vitest";
import { Random } from "../../../sdk/random";
import { type Corner, scatterSites, voronoi } from "./voronoi";

const distance = (a: Corner, b: Corner) => Math.hypot(a[0] - b[0], a[1] - b[1]);

function area(corners: readonly Corner[]): number {
  return corners.reduce((sum, [x, y], n) => {
    const [nextX, nextY] = corners[(n + 1) % corners.length] ?? [x, y];
    return sum + (x * nextY - nextX * y) / 2;
  }, 0);
}

test.each<Corner>([
  [640, 360],
  [0, 0],
  [1270, 90],
])("a blow at %d, %d breaks the whole pane into Voronoi cells, the smallest at the blow", (...blow) => {
  const random = new Random(1);
  const sites = scatterSites(blow, 1280, 720, () => random.between(0, 1));
  const cells = voronoi(sites, 1280, 720).sort((a, b) => area(a.corners) - area(b.corners));

  expect(cells.reduce((sum, { corners }) => sum + area(corners), 0)).toBeCloseTo(1280 * 720, 3);
  for (const { site, corners } of cells) {
    for (const corner of corners) {
      expect(distance(corner, site)).toBeCloseTo(Math.min(...sites.map((other) => distance(corner, other))), 6);
    }
  }
  const middling = cells[Math.floor(cells.length * 0.7)]?.corners ?? [];
  const atBlow = cells.filter(({ site }) => distance(site, blow) < 40);
  expect(atBlow.length).toBeGreaterThan(2);
  for (const { corners } of atBlow) expect(area(corners)).toBeLessThan(area(middling));
});
