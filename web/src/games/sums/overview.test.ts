import { Vector3 } from "three";
import { expect, it } from "vitest";
import { Overview } from "./overview";

const at = (x: number, z: number) => ({ present: true, feet: new Vector3(x, 0, z) });

it("frames the crowd wherever it is, and leaves out someone who has wandered off", () => {
  const overview = new Overview();
  overview.follow([at(40, 50), at(60, 50), at(70, 70), at(60, 60), at(-20, 0)], 0.016);
  expect(overview.centre).toEqual(new Vector3(55, 0, 60));
  expect(overview.reach).toEqual(new Vector3(20, 0, 15));
});

it("glides after the crowd, and stays put when nobody is there", () => {
  const overview = new Overview();
  overview.follow([at(0, 0)], 0.016);
  overview.follow([at(100, 0)], 0.016);
  overview.follow([], 0.016);
  expect(overview.centre.x).toBeCloseTo(0.8, 1);
});
