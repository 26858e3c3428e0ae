/** The map as a few meshes, built from the pieces that the core collides with. */
import { Box3, type BufferGeometry, Group, Vector3 } from "three";
import { Constant } from "../../../generated/paintball";
import type { Piece } from "../../../sdk";
import {
  addWoods,
  boundsOf,
  buildGeometry,
  Floor,
  groundShade,
  MeshBuilder,
  surfaceMesh,
  type Tier,
} from "../../../sdk/render";
import { country, weather } from "../palette";
import { bunker, crate, lining, lintel, platform, post, ramp, roomWall, slider } from "./cover";
import { addGrass, addGround, pad, track, yard } from "./ground";
import { canopy, chimney, fence, houseWall, roof, trunk } from "./house";
import { nearLandmark } from "./landmarks";
import { deck, rail, stair, wall } from "./walls";

/** `structure` counts the groups that have a piece of this role. */
type Look = (mesh: MeshBuilder, piece: Piece, structure: number) => void;

const standingLooks: Readonly<Record<string, Look>> = {
  ...{ wall, deck, rail, stair, pillar: post },
  ...{ crate, bunker, slider, ramp, platform, post, lintel, roomWall, lining },
  ...{ houseWall, roof, chimney, fence, trunk, canopy },
};
const flatLooks: Readonly<Record<string, Look>> = { track, yard, pad };

const half = Constant.ArenaHalf;

/** The geometry of the pieces that stand up. */
export function buildPieces(pieces: readonly Piece[]): BufferGeometry {
  const mesh = new MeshBuilder(groundShade);
  for (const piece of pieces) {
    const groups = new Set(pieces.filter(({ role }) => role === piece.role).map(({ group }) => group));
    standingLooks[piece.role]?.(mesh, piece, [...groups].indexOf(piece.group));
  }
  return mesh.build();
}

export class Arena extends Group {
  /** By `Piece.mover`. Whatever is added to one moves with it. */
  readonly movers = new Map<number, Group>();
  /** The pieces that are drawn standing and never move. */
  readonly standing: readonly Piece[];
  /** All that casts a shadow or has one cast on it. */
  readonly bounds = new Box3();
  private readonly secrets: Box3[];
  private readonly floor: Floor;

  constructor(pieces: readonly Piece[]) {
    super();
    this.standing = pieces.filter((piece) => piece.mover === 0 && piece.role in standingLooks);
    this.secrets = pieces.filter(({ role }) => role === "lining").map(boundsOf);
    const outside = this.standing.filter(({ role }) => role !== "lining");

    const structures = buildPieces(this.standing);
    structures.computeBoundingBox();
    if (structures.boundingBox) this.bounds.copy(structures.boundingBox).expandByVector(new Vector3(0, 0.5, 0));
    this.floor = new Floor(buildFloor(pieces, outside), outside, half, weather.sunward);
    this.add(surfaceMesh(structures, "casts"), this.floor);
    for (const mover of new Set(pieces.map((piece) => piece.mover))) {
      if (mover === 0) continue;
      const mesh = surfaceMesh(buildPieces(pieces.filter((piece) => piece.mover === mover)), "casts");
      this.movers.set(mover, new Group().add(mesh));
    }
    this.add(...this.movers.values(), surfaceMesh(buildWoods(), "none"), surfaceMesh(buildGrass(pieces), "receives"));
  }

  follow(tier: Tier): void {
    this.floor.follow(tier);
  }

  /** Whether a point is in a secret room that the eye is outside, so that no label or glow may give it away. */
  conceals(point: Vector3, eye: Vector3): boolean {
    for (const { min, max } of this.secrets) {
      if (point.y < max.y && within(point, min, max) && !(eye.y < max.y && within(eye, min, max))) return true;
    }
    return false;
  }
}

function within({ x, z }: Vector3, min: Vector3, max: Vector3): boolean {
  return x > min.x && x < max.x && z > min.z && z < max.z;
}

function buildFloor(pieces: readonly Piece[], standing: readonly Piece[]): BufferGeometry {
  const mesh = new MeshBuilder();
  addGround(mesh, standing);
  for (const piece of pieces) flatLooks[piece.role]?.(mesh, piece, 0);
  return mesh.build();
}

/** Grass is lit as the ground is, whichever way a blade leans. */
function buildGrass(pieces: readonly Piece[]): BufferGeometry {
  const grass = buildGeometry((mesh) => mesh.finely(() => addGrass(mesh, pieces)));
  const normals = grass.getAttribute("normal");
  for (let i = 0; i < normals.count; i++) normals.setXYZ(i, 0, 1, 0);
  return grass;
}

function buildWoods(): BufferGeometry {
  const allowed = (x: number, z: number) => Math.max(Math.abs(x), Math.abs(z)) > half + 8 && !nearLandmark(x, z);
  return buildGeometry((mesh) => addWoods(mesh, country, 420, allowed));
}
