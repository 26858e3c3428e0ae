/** Everything that is there before anybody flies. */
import { Group, type Mesh, Vector3, type Vector3Like, Vector4 } from "three";
import { type Piece, Random } from "../../../sdk";
import { Heightfield, smoothstep } from "../../../sdk/render";
import { Air } from "./air";
import { Chart } from "./chart";
import { Clouds } from "./clouds";
import { makeBirds, makeStreaks, makeWisps } from "./currents";
import { makeLand, makeSea, makeSky } from "./land";
import { makeBeacon, makeOffing } from "./landmarks";
import { plantTrees, Woods } from "./woods";

export class World extends Group {
  readonly air: Air;
  private readonly ground: Heightfield;
  private readonly woods: Woods;
  private readonly clouds: Clouds;
  private readonly beacon: Mesh;
  private readonly shadow = new Vector4(0, 0, 1, 0);
  private readonly rush = { value: new Vector4() };

  constructor(scenery: readonly Piece[]) {
    super();
    const land = scenery.find(({ role }) => role === "land");
    if (!land) throw new Error("the map has no land");
    const thermals = scenery.filter(({ role }) => role === "thermal");
    const tops = thermals.map(({ min, max }) => new Vector3((min[0] + max[0]) / 2, max[1], (min[2] + max[2]) / 2));
    const random = new Random(land.max[1]);

    this.ground = new Heightfield(land);
    const trees = plantTrees(this.ground, random);
    const chart = new Chart(this.ground, trees);
    const air = new Air(chart.texture, chart.frame);
    this.air = air;
    this.woods = new Woods(air, this.ground, trees, random);
    this.clouds = new Clouds(air, tops, random);
    this.beacon = makeBeacon(air, random);
    this.add(makeSky(air), makeSea(air, this.shadow), makeLand(air, this.ground, this.shadow), makeOffing(air, random));
    this.add(this.woods, this.clouds, this.beacon);
    this.add(makeWisps(air, thermals, random), makeBirds(air, thermals, random), makeStreaks(air, this.rush, random));
  }

  setDetail(fine: boolean): void {
    this.air.fine.value = fine;
    this.woods.setDetail(fine);
  }

  /** The height of the land or of the sea, whichever is higher. */
  floorAt({ x, z }: Vector3Like): number {
    return Math.max(0, this.ground.heightAt(x, z));
  }

  advance(dt: number, eye: Vector3Like): void {
    this.air.advance(dt);
    this.beacon.rotation.y += 0.06 * dt;
    this.clouds.show(eye, this.air.fine.value);
  }

  shade(craft: Vector3Like): void {
    const height = craft.y - this.floorAt(craft);
    this.shadow.set(craft.x, craft.z, 2.6 + 0.05 * height, 0.45 * (1 - smoothstep(height, 4, 45)));
  }

  blow({ x, y, z }: Vector3Like, strength: number): void {
    this.rush.value.set(x, y, z, strength);
  }
}
