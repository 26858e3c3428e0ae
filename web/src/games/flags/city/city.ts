/** The two maps in the city, built from the pieces that the core collides with. */
import { Box3, type BufferGeometry, Group, Matrix4, Vector3 } from "three";
import type { Piece } from "../../../sdk";
import {
  Batch,
  boundsOf,
  lerp,
  MeshBuilder,
  type PieceLook,
  smoothstep,
  surfaceMesh,
  type Weather,
} from "../../../sdk/render";
import { type Reading, teams } from "../reading";
import type { Scenery, Theme, World } from "../world";
import { buildings, plainBlock } from "./buildings";
import { furniture } from "./furniture";
import { addCourse } from "./gates";
import { livery } from "./livery";
import { signals } from "./signals";
import { precinctOf, streets } from "./streets";
import { Traffic } from "./traffic";

const looks: Readonly<Record<string, PieceLook>> = { ...buildings, ...signals, ...furniture };
const unmoved = new Matrix4();

/** The geometry of a map's own pieces. Walls darken towards the street, which shows how far down it is. */
export function buildRoofs(pieces: readonly Piece[]): BufferGeometry {
  const mesh = new MeshBuilder(({ y }) => lerp(0.42, 1, smoothstep(y, -4, 17)));
  for (const piece of pieces) {
    if (piece.role !== "unseen") (looks[piece.role] ?? (piece.solid ? plainBlock : undefined))?.(mesh, piece);
  }
  addCourse(mesh, pieces);
  return mesh.build();
}

class City extends Group implements Scenery {
  readonly bounds = new Box3();
  private readonly traffic: Traffic;
  private readonly liveries: Batch[];

  constructor(
    private readonly world: World,
    private readonly reading: Reading,
    pieces: readonly Piece[],
  ) {
    super();
    for (const piece of pieces) if (piece.role !== "unseen") this.bounds.union(boundsOf(piece));
    const contested = pieces.some(({ role }) => role === "base");
    this.liveries = contested ? teams.map((team) => new Batch(livery(team, pieces), 1, "receives")) : [];
    this.traffic = new Traffic(precinctOf(this.bounds));
    this.add(surfaceMesh(buildRoofs(pieces), "casts"), surfaceMesh(streets(this.bounds), "receives"));
    this.add(this.traffic, ...this.liveries);
  }

  draw(): void {
    this.traffic.draw(this.world.seconds);
    for (const team of teams) {
      this.liveries[team - 1]?.begin();
      this.liveries[team - 1]?.put(unmoved, this.reading.tint(team));
    }
  }
}

function inCity(title: string, weather: Weather): Theme {
  return { title, weather, build: (world, reading, { scenery }) => new City(world, reading, scenery) };
}

/** The sun stands to the side, in neither team's eyes. */
export const skyline = inCity("Skyline", {
  sunward: new Vector3(0.66, 0.7, 0.2).normalize(),
  sun: 0xfff0d8,
  sunPower: 1.95,
  skyPower: 2.45,
  skylight: 0xd2e0ff,
  bounce: 0xf2ddc8,
  zenith: 0x2a7be4,
  horizon: 0xd3e8f8,
});

export const course = inCity("Course", {
  sunward: new Vector3(-0.78, 0.46, 0.3).normalize(),
  sun: 0xffd9ac,
  sunPower: 2.4,
  skyPower: 2.45,
  skylight: 0xc9cdfa,
  bounce: 0xf5cdb6,
  zenith: 0x4f74d9,
  horizon: 0xffdcc0,
  cloud: 0xffe6dc,
});
