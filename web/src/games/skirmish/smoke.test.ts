import { Fog, Raycaster, Vector3 } from "three";
import { describe, expect, it } from "vitest";
import { Cloud } from "../../generated/skirmish";
import { setDetail } from "../../sdk/render/lod-geometry";
import { onePose } from "./frames.fixture";
import { Smoke } from "./smoke";

const radius = 4;
const cloud = onePose(Cloud.kind, { [Cloud.radius]: radius });

describe("a cloud of smoke", () => {
  it("cannot be seen through wherever it blinds a bot, even at the lowest quality", () => {
    const smoke = new Smoke(new Fog(0, 0, 500));
    setDetail(smoke, false);
    smoke.draw(cloud, new Vector3(0, 0, 20), 3);
    for (let n = 0; n < 40; n++) {
      const from = new Vector3(Math.cos(n * 0.08) * radius * 0.97, Math.sin(n * 0.08) * radius * 0.97, 20);
      expect(new Raycaster(from, new Vector3(0, 0, -1)).intersectObject(smoke)).not.toHaveLength(0);
      expect(smoke.hides(from, from.clone().setZ(-20))).toBe(true);
    }
    expect(smoke.hides(new Vector3(0, 0, 20), new Vector3(0, 0, 10))).toBe(false);
  });

  it("closes in round an eye inside it, and clears when the eye leaves", () => {
    const haze = new Fog(0, -30, 500);
    const smoke = new Smoke(haze);
    smoke.draw(cloud, new Vector3(1, 1, 1), 0);
    expect(haze.far).toBeLessThan(radius);
    smoke.draw(cloud, new Vector3(0, 1, 9), 0);
    expect([haze.near, haze.far]).toEqual([-30, 500]);
  });
});
