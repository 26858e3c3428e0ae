import { Fog, Scene, Vector3 } from "three";
import { expect, test } from "vitest";
import { Daylight } from "./daylight";
import { lightingDeclarations, lightingUniforms, setHaze } from "./lighting";

/** What a shader reads under that name. */
function read(name: string): number[] {
  const row = Number(lightingDeclarations.match(new RegExp(`${name} lighting\\[(\\d+)`))?.[1]);
  return [...lightingUniforms.lighting.value.subarray(3 * row, 3 * row + 3)];
}

const about = (...values: number[]) => values.map((value) => expect.closeTo(value));

function daylight(sun: number): Daylight {
  return new Daylight({
    sunward: new Vector3(1, 0, 0),
    sun,
    sunPower: 2,
    skylight: 0,
    bounce: 0,
    zenith: 0,
    horizon: 0,
  });
}

test("surfaces are lit by the daylight of the scene that is being drawn, as it is turned there", () => {
  const world = new Scene().add(daylight(0xff0000));
  const hands = new Scene().add(daylight(0x00ff00).rotateY(Math.PI / 2));
  hands.updateMatrixWorld();
  expect(read("sunlight")).toEqual(about(0, 2, 0));
  expect(read("sunward")).toEqual(about(0, 0, -1));
  world.updateMatrixWorld();
  expect(read("sunlight")).toEqual(about(2, 0, 0));
  expect(read("sunward")).toEqual(about(1, 0, 0));
});

test("haze follows the scene's fog, in sRGB", () => {
  const fog = new Fog(0x336699, -30, 560);
  const scene = Object.assign(new Scene(), { fog });
  setHaze(scene);
  expect(read("hazeColor")).toEqual(about(0.2, 0.4, 0.6));
  fog.color.set(0);
  fog.far = 2;
  setHaze(scene);
  expect(read("hazeColor")).toEqual([0, 0, 0]);
  expect(read("hazeRange")).toEqual([-30, 2, 0]);
});
