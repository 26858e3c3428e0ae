/** A kit game's map, and the country round it. */
import { Box3, Vector3 } from "three";
import type { Piece } from "../frame";
import type { ViewContext } from "../game";
import { addHills, addRange, addWoods, type Country } from "../render/countryside";
import type { Weather } from "../render/daylight";
import { Floor, onFloor } from "../render/floor";
import { buildGeometry, MeshBuilder } from "../render/mesh-builder";
import { divide, groundShade, proud } from "../render/pieces";
import type { Tier } from "../render/quality";
import { Sightlines } from "../render/sightlines";
import { surfaceMesh } from "../render/surface";
import { OutdoorScene } from "../shooter/outdoor-scene";
import type { KitMap } from "./sheet";

const weather: Weather = {
  sunward: new Vector3(0.52, 0.72, 0.36).normalize(),
  sun: 0xffe9c4,
  skylight: 0xd0e0ff,
  bounce: 0xb8b4b4,
  zenith: 0x3489e6,
  horizon: 0xcfeaf7,
};
const colors = { grass: 0x8fc46e, meadow: 0x6fa85c, wall: 0xf5eedd, trim: 0x52678f };
const blockColors = [0x68a8a6, 0xd2a56b, 0x8496c4];
const tileSize = 2;

export class Field extends OutdoorScene {
  readonly sightlines: Sightlines;
  private readonly floor: Floor;

  constructor(context: ViewContext, map: KitMap) {
    super(context, weather);
    const blocks = context.scenery.filter(({ role }) => role === "block");
    const walls = context.scenery.filter(({ role }) => role === "wall");
    const standing = [...walls, ...blocks.filter(({ solid }) => solid)];
    const [floor, built] = [new MeshBuilder(), new MeshBuilder(groundShade)];
    addTiles(floor, map);
    for (const wall of walls) addBlock(built, wall, colors.wall, colors.trim);
    blocks.forEach((block, n) => {
      const color = map.blocks[n]?.color || (blockColors[n % blockColors.length] ?? 0);
      if (block.solid) addBlock(built, block, color, color);
      else floor.paint(color).cap(block, proud * (2 + (n % 4)));
    });

    const half = Math.max(map.width, map.depth) / 2 + 1;
    this.floor = new Floor(floor.build(), standing, half, weather.sunward);
    this.sightlines = new Sightlines(standing);
    this.daylight.cover(new Box3(new Vector3(-half, 0, -half), new Vector3(half, 8, half)));
    const country = buildGeometry((mesh) => addCountry(mesh, map));
    this.scene.add(this.floor, surfaceMesh(built.build(), "casts"), surfaceMesh(country, "none"));
  }

  override follow(tier: Tier): void {
    super.follow(tier);
    this.floor.follow(tier);
  }
}

function addTiles(mesh: MeshBuilder, { width, depth, color }: KitMap): void {
  const size = Math.max(tileSize, width / 40, depth / 40);
  // They reach under the wall's bevelled foot.
  const [x, z] = [width / 2 + 0.2, depth / 2 + 0.2];
  onFloor(mesh, () =>
    divide(-x, x, size, (left, right, column) =>
      divide(-z, z, size, (bottom, top, row) => {
        mesh.paint(color || colors.grass).tone((column + row) % 2 ? 1 : 0.9);
        mesh.panel(left, bottom, right, top, 0);
      }),
    ),
  );
}

function addBlock(mesh: MeshBuilder, piece: Piece, color: number, top: number): void {
  mesh.paint(color).fill(piece, 0.08);
  mesh
    .paint(top)
    .tone(1.25)
    .cap(piece, 2 * proud, 0.22);
}

function addCountry(mesh: MeshBuilder, { width, depth }: KitMap): void {
  const clearing = Math.hypot(width, depth) / 2 + 14;
  const leaves = [0x5fa25a, 0x76b257, 0x4f9a68, 0x96bd58] as const;
  const country: Country = { clearing, meadow: colors.meadow, leaves, bark: 0x987756, rock: 0x7083ad };
  onFloor(mesh, () => mesh.paint(colors.meadow).disc([0, 0, -0.1], clearing, 0, 24));
  addHills(mesh, country);
  addRange(mesh, country);
  // No tree stands between the field and a camera above it.
  addWoods(mesh, country, 160, (x, z) => z < -depth / 2 - 6 || Math.abs(x) > width / 2 + 8);
  divide(-width / 2, width / 2, 3.4, (from, to, n) => {
    for (const side of [-1, 1]) {
      const size = 0.7 + 0.25 * Math.sin(n * 2.4 + side);
      mesh.paint(leaves[(n + side + 1) % leaves.length] ?? 0);
      mesh.ball([(from + to) / 2 + Math.sin(n * 5), 0.2, side * (depth / 2 + 2.4 + size)], [size * 1.3, size, size]);
    }
  });
}
