import { Box3, Vector3 } from "three";
import { describe, expect, it } from "vitest";
import type { Piece } from "../../../sdk/frame";
import { boundsOf } from "../../../sdk/render/pieces";
import { buildings } from "./buildings";
import { buildRoofs } from "./city";
import { furniture } from "./furniture";
import { signals } from "./signals";
import { streets } from "./streets";

/** Paint and masts are not solid, and plants and the clock's spire rise over what is. */
const exempt = ["takeOff", "arrow", "aerial", "rack", "planter", "clock"];
const solid = [...Object.keys({ ...buildings, ...signals, ...furniture }), "unheardOf"].filter(
  (role) => !exempt.includes(role),
);

describe("the city", () => {
  it.each(solid)("draws a %s where it collides", (role) => {
    const piece: Piece = {
      role,
      shape: "box",
      min: [3, 20, -4],
      max: [15, 26, -1],
      turns: 0,
      mover: 0,
      group: 0,
      solid: true,
    };
    const geometry = buildRoofs([piece]);
    geometry.computeBoundingBox();
    const drawn = geometry.boundingBox ?? new Box3();
    expect(drawn.min.distanceTo(boundsOf(piece).min)).toBeLessThan(0.1);
    expect(drawn.max.distanceTo(boundsOf(piece).max)).toBeLessThan(0.1);
  });

  it("puts nothing as high as the lowest roof within a leap of the map", () => {
    const map = new Box3(new Vector3(-47, 0, -120), new Vector3(47, 44, 120));
    const reach = new Box3(new Vector3(-72, 12, -145), new Vector3(72, 200, 145));
    const positions = streets(map).getAttribute("position");
    const [corner, all] = [new Vector3(), new Box3()];
    let within = 0;
    for (let n = 0; n < positions.count; n++) {
      all.expandByPoint(corner.fromBufferAttribute(positions, n));
      if (reach.containsPoint(corner)) within++;
    }
    expect(all.max.y).toBeGreaterThan(100);
    expect(within).toBe(0);
  });
});
