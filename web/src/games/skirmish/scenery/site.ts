/** A map as a few meshes, built from the pieces that the core collides with. */
import { Box3, type BufferGeometry, Group, Vector3 } from "three";
import type { Piece } from "../../../sdk";
import {
  Batch,
  boundsOf,
  Floor,
  groundShade,
  MeshBuilder,
  onFloor,
  type PieceLook,
  surfaceMesh,
  type Tier,
} from "../../../sdk/render";
import { bazaar } from "./bazaar/bazaar";
import { harbour } from "./harbour/harbour";
import type { Theme } from "./theme";

export const themes: Readonly<Record<string, Theme>> = { harbour, bazaar };

/** The roles that are no shape of their own. */
const unshaped = ["floor", "marking", "water", "unseen"];
const birds = 9;

const plainBlock: PieceLook = (mesh, piece) => mesh.paint(0xc9c2b8).fill(piece, 0.04);

/** For each role in each structure, one piece that holds all of that role. */
function wholes(pieces: readonly Piece[]): Piece[] {
  const found = new Map<string, Piece>();
  for (const piece of pieces) {
    const key = `${piece.role}/${piece.group}`;
    const { min, max } = boundsOf(piece).union(boundsOf(found.get(key) ?? piece));
    found.set(key, { ...piece, min: min.toArray(), max: max.toArray() });
  }
  return [...found.values()];
}

/** The geometry of the pieces that stand up. */
export function buildPieces(theme: Theme, pieces: readonly Piece[]): BufferGeometry {
  const mesh = new MeshBuilder(groundShade);
  for (const piece of pieces) (theme.looks[piece.role] ?? plainBlock)(mesh, piece);
  for (const whole of wholes(pieces)) theme.structures[whole.role]?.(mesh, whole);
  return mesh.build();
}

export class Site extends Group {
  readonly standing: readonly Piece[];
  /** The floor reaches this far from the middle. */
  readonly halfX: number;
  readonly halfZ: number;
  /** All that casts a shadow or has one cast on it. */
  readonly bounds = new Box3();
  private readonly floor: Floor;
  private readonly birds: Batch;
  private readonly at = new Vector3();

  constructor(theme: Theme, pieces: readonly Piece[]) {
    super();
    const [halfX, , halfZ] = pieces.find(({ role }) => role === "floor")?.max ?? [1, 0, 1];
    this.halfX = halfX;
    this.halfZ = halfZ;
    this.standing = pieces.filter(({ role }) => !unshaped.includes(role));
    for (const piece of this.standing) this.bounds.union(boundsOf(piece));
    this.bounds.expandByScalar(3);

    const [paving, surroundings] = [new MeshBuilder(), new MeshBuilder()];
    const markings = pieces.filter(({ role }) => role === "marking");
    const rooms = wholes(pieces.filter(({ role }) => role === "roomWall" || role === "shedWall"));
    onFloor(paving, () => theme.pave(paving, halfX, halfZ, { markings, rooms }));
    theme.surround(surroundings, halfX, halfZ);
    const shading = this.standing.filter(({ role }) => role !== "craneBeam" && role !== "fronds");
    this.floor = new Floor(paving.build(), shading, Math.max(halfX, halfZ), theme.weather.sunward);
    this.birds = new Batch(bird(theme.birds), birds);
    this.add(surfaceMesh(buildPieces(theme, this.standing), "casts"), surfaceMesh(surroundings.build(), "none"));
    this.add(this.floor, this.birds);
  }

  follow(tier: Tier): void {
    this.floor.follow(tier);
  }

  animate(seconds: number): void {
    this.birds.begin();
    for (let n = 0; n < birds; n++) {
      const angle = n * 2.4 + seconds * (0.1 + n * 0.008);
      const radius = 26 + n * 4;
      this.at.set(Math.sin(angle) * radius, 27 + n * 1.5 + Math.sin(seconds + n), Math.cos(angle) * radius - 12);
      this.birds.place(this.at, 1, angle - Math.PI / 2);
    }
  }
}

function bird(color: number): BufferGeometry {
  const mesh = new MeshBuilder().paint(color, { glow: 0.7 }).ball([0, 0, 0], [0.1, 0.1, 0.4]);
  for (const side of [-1, 1]) {
    mesh
      .rod([0, 0, 0], [side * 0.5, 0.2, -0.08], 0.1, 0.09, 4)
      .rod([side * 0.5, 0.2, -0.08], [side * 1.05, 0.08, 0.12], 0.09, 0, 4);
  }
  return mesh.build();
}
