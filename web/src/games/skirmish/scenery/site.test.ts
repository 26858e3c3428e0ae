import { Box3, Mesh, Raycaster, Vector3 } from "three";
import { describe, expect, it } from "vitest";
import { games } from "../../../generated/catalog";
import type { Piece, Point } from "../../../sdk/frame";
import { setDetail } from "../../../sdk/render/lod-geometry";
import { boundsOf } from "../../../sdk/render/pieces";
import { bazaar } from "./bazaar/bazaar";
import { harbour } from "./harbour/harbour";
import { buildPieces, themes } from "./site";

/** The cover that players fight round, each at a size that it has on a map. */
const cover = {
  harbour: {
    ...{
      container: [6, 2.5, 2.5],
      shell: [6, 2.5, 0.125],
      crate: [2, 2, 2],
      barrier: [3, 1.25, 0.5],
      dock: [10, 1.5, 10],
    },
    ...{ cab: [2.5, 2.5, 2.5], trailer: [6, 3.25, 6], tank: [4, 4.5, 6], rack: [6, 3.5, 1], craneLeg: [1, 14, 1] },
    ...{
      shedWall: [8, 3, 0.25],
      roomWall: [3, 2.75, 0.25],
      rail: [9, 1, 0.25],
      stair: [2, 1, 0.5],
      pillar: [0.5, 3, 0.5],
    },
  },
  bazaar: {
    ...{
      crate: [1.25, 1.25, 1.25],
      barrier: [3, 1.25, 0.5],
      terrace: [12, 3, 4],
      tower: [4, 14, 4],
      cart: [3, 1.75, 2],
    },
    ...{ counter: [3, 1.25, 1], planter: [3, 1.25, 1], roomWall: [3, 3, 0.25], rail: [5, 1, 0.25], stair: [3, 1, 0.5] },
    ...{ pillar: [1, 4.5, 1] },
  },
} as const;

const cases = [
  ...Object.entries(cover.harbour).map(([role, size]) => ({ map: "harbour", theme: harbour, role, size })),
  ...Object.entries(cover.bazaar).map(([role, size]) => ({ map: "bazaar", theme: bazaar, role, size })),
];

describe("the maps", () => {
  it("each have a theme", () => {
    expect(Object.keys(themes)).toEqual(games.find(({ name }) => name === "skirmish")?.maps);
  });

  it.each(cases)("draw the $map's $role no larger and no smaller than what it stops", ({ theme, role, size }) => {
    for (const turns of [0, 1]) {
      const max: Point = turns ? [size[2], size[1], size[0]] : size;
      const piece: Piece = { role, min: [0, 0, 0], max, shape: "box", turns, mover: 0, group: 1, solid: true };
      const mesh = new Mesh(buildPieces({ ...theme, structures: {} }, [piece]));
      expect(boundsOf(piece).expandByScalar(0.13).containsBox(new Box3().setFromObject(mesh))).toBe(true);
      for (const fine of [true, false]) {
        setDetail(mesh, fine);
        const front = new Raycaster(new Vector3(max[0] * 0.43, max[1] * 0.53, -1), new Vector3(0, 0, 1));
        expect(front.intersectObject(mesh)[0]?.distance).toBeLessThan(1.16);
      }
    }
  });
});
