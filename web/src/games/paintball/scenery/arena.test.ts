import { Box3, Mesh, Raycaster, Vector3 } from "three";
import { describe, expect, it } from "vitest";
import type { Piece, Point } from "../../../sdk/frame";
import { setDetail } from "../../../sdk/render/lod-geometry";
import { boundsOf, confine } from "../../../sdk/render/pieces";
import { Surface } from "../../../sdk/render/surface";
import { buildPieces } from "./arena";

const quarterTurns = [0, 1, 2, 3];
const down = new Vector3(0, -1, 0);

function piece(role: string, min: Point, max: Point, rest: Partial<Piece> = {}): Piece {
  return { role, min, max, shape: "box", turns: 0, mover: 0, group: 1, solid: true, ...rest };
}

/** The way that a piece faces, as the core defines it. */
const facing = (turns: number) => new Vector3(0, 0, -1).applyAxisAngle(new Vector3(0, 1, 0), (turns * Math.PI) / 2);

describe.each([true, false])("the arena, with fine detail %s", (fine) => {
  /** Rays meet only the faces that are turned to them, as the eye does. */
  function draw(...pieces: Piece[]) {
    const mesh = new Mesh(buildPieces(pieces), new Surface());
    setDetail(mesh, fine);
    return (from: Vector3, along: Vector3) => new Raycaster(from, along).intersectObject(mesh)[0];
  }

  it.each(quarterTurns)("draws a ramp of %d turns where its piece rises, and solid from every side", (turns) => {
    const ramp = piece("ramp", [7, 0, -12], [13, 2, -8], { shape: "wedge", turns });
    const look = draw(ramp);
    const run = turns % 2 === 0 ? 4 : 6;
    const middle = new Vector3(10.1, 0, -10.1);
    for (const share of [0.1, 0.3, 0.6, 0.9]) {
      const above = middle
        .clone()
        .addScaledVector(facing(turns), (share - 0.5) * run)
        .setY(9);
      const surface = look(above, down)?.point.y ?? Number.NaN;
      expect(Math.abs(surface - 2 * share)).toBeLessThan(0.07);
      expect(Math.abs(surface - confine(ramp, above).y)).toBeLessThan(0.02);
    }
    for (const side of quarterTurns) {
      const hit = look(middle.clone().addScaledVector(facing(side), -9).setY(0.3), facing(side));
      expect(hit?.distance).toBeLessThan(9);
    }
    expect(look(middle.clone().setY(-1), new Vector3(0, 1, 0))).toBeUndefined();
  });

  it.each(quarterTurns)("shows nothing of a secret room of %d turns outside, and walls all round inside", (turns) => {
    const crate = piece("crate", [20, 0, 20], [24, 3, 24]);
    const lining = piece("lining", [20.125, 0, 20.125], [23.875, 2.875, 23.875], { solid: false, turns });
    const [honest, secret] = [draw(crate), draw({ ...crate, solid: false, group: 9, turns }, lining)];
    const centre = new Vector3(22, 1.5, 22);
    for (let ray = 0; ray < 120; ray++) {
      const way = new Vector3().setFromSphericalCoords(1, 0.1 + (ray % 11) * 0.14, ray * 2.4);
      const from = centre.clone().addScaledVector(way, 9);
      const along = centre.clone().addScalar(Math.sin(ray)).sub(from).normalize();
      expect(secret(from, along)?.point).toEqual(honest(from, along)?.point);
      expect(secret(centre, way)?.distance).toBeLessThan(3.2);
    }
  });
});

describe("the arena", () => {
  it("paints a secret room's shell exactly as the crate that might stand there", () => {
    const crate = piece("crate", [20, 0, 20], [24, 3, 24]);
    const colors = (of: Piece) => buildPieces([of]).getAttribute("color").array;
    expect(colors({ ...crate, solid: false, group: 9, turns: 3 })).toEqual(colors(crate));
  });

  it.each("crate bunker slider platform post lintel roomWall chimney fence deck rail stair".split(" "))(
    "draws a %s no larger and no smaller than what it stops",
    (role) => {
      for (const turns of quarterTurns) {
        const cover = piece(role, [3, 0, 5], [7, 2, 6], { turns });
        const drawn = new Box3().setFromObject(new Mesh(buildPieces([cover])));
        drawn.min.y = Math.max(0, drawn.min.y);
        expect(drawn.min.distanceTo(boundsOf(cover).min)).toBeLessThan(0.04);
        expect(drawn.max.distanceTo(boundsOf(cover).max)).toBeLessThan(0.04);
      }
    },
  );
});
