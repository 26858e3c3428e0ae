/** Hills, woods and mountains, to stand round a map that is centred on the origin. */
import type { ColorRepresentation } from "three";
import type { Point } from "../frame";
import { Random } from "../random";
import { fullTurn, smoothstep } from "./easing";
import type { MeshBuilder } from "./mesh-builder";

export interface Country {
  /** The land is level within this distance of the middle. */
  clearing: number;
  meadow: ColorRepresentation;
  leaves: readonly [ColorRepresentation, ...ColorRepresentation[]];
  bark: ColorRepresentation;
  rock: ColorRepresentation;
}

/** The height of the land, which lies a little under the map's floor where it is level. */
function landHeight({ clearing }: Country, x: number, z: number): number {
  const rolling = 15 + 8 * Math.sin(x * 0.031 + 1) * Math.cos(z * 0.027) + 4 * Math.sin(x * 0.05 - z * 0.06);
  return smoothstep(Math.hypot(x, z), clearing, clearing + 110) * rolling * 1.25 - 0.2;
}

export function addHills(mesh: MeshBuilder, country: Country): void {
  const random = new Random(3);
  const sectors = 40;
  const radii = [0.6, 1, 1.25, 1.55, 1.9, 2.3, 2.8, 3.6, 6].map((share) => share * country.clearing);
  const corner = (ring: number, sector: number): Point => {
    const [angle, radius] = [((sector + ring / 2) / sectors) * fullTurn, radii[ring] ?? 0];
    const [x, z] = [Math.sin(angle) * radius, Math.cos(angle) * radius];
    return [x, landHeight(country, x, z), z];
  };
  for (let ring = 0; ring + 1 < radii.length; ring++) {
    for (let sector = 0; sector < sectors; sector++) {
      mesh.paint(country.meadow).tone(random.between(0.88, 1.08));
      mesh.face(corner(ring, sector), corner(ring + 1, sector), corner(ring, sector + 1));
      mesh.paint(country.meadow).tone(random.between(0.88, 1.08));
      mesh.face(corner(ring, sector + 1), corner(ring + 1, sector), corner(ring + 1, sector + 1));
    }
  }
}

/** A rough peak, with snow on it if it is tall. */
export function addMountain(mesh: MeshBuilder, country: Country, foot: Point, height: number): void {
  const random = new Random(...foot);
  const sides = height > 120 ? 16 : 8;
  const levels = height > 120 ? 7 : 3;
  const ridges = Array.from({ length: sides }, (_, side) => random.between(0.85, 1.05) + (side % 2) * 0.2);
  const rings = Array.from({ length: levels }, (_, level) =>
    ridges.map((ridge, side): Point => {
      const angle = ((side + random.around(0.3)) / sides) * fullTurn;
      const radius = height * ridge * (1 - level / levels) ** 1.25 * random.between(1, 1.2);
      return [Math.sin(angle) * radius, (height * (level + random.around(0.3))) / levels, Math.cos(angle) * radius];
    }),
  );
  const corner = (level: number, side: number): Point => rings[level]?.[side % sides] ?? [0, height, 0];
  const facet = (...corners: Point[]) => {
    const snowy = Math.min(...corners.map(([, y]) => y)) > Math.max(48, height * 0.55);
    mesh.paint(snowy ? 0xffffff : country.rock, { glow: snowy ? 0.3 : 0 }).face(...corners);
  };
  mesh.within({ at: foot }, () => {
    for (let level = 0; level < levels; level++) {
      for (let side = 0; side < sides; side++) {
        facet(corner(level, side), corner(level, side + 1), corner(level + 1, side + 1));
        facet(corner(level, side), corner(level + 1, side + 1), corner(level + 1, side));
      }
    }
  });
}

export function addRange(mesh: MeshBuilder, country: Country): void {
  const random = new Random(11);
  const peaks = 17;
  for (let peak = 0; peak < peaks; peak++) {
    const [angle, distance] = [(peak / peaks) * fullTurn + random.around(0.1), random.between(300, 370)];
    addMountain(mesh, country, [Math.sin(angle) * distance, 0, Math.cos(angle) * distance], random.between(60, 112));
  }
}

/** Scatters trees over the places that `allowed` accepts. */
export function addWoods(
  mesh: MeshBuilder,
  country: Country,
  count: number,
  allowed: (x: number, z: number) => boolean,
) {
  const random = new Random(count);
  for (let tree = 0; tree < count; tree++) {
    const angle = random.between(0, fullTurn);
    const distance = country.clearing * (0.75 + 1.9 * random.between(0, 1) ** 1.8);
    const [x, z] = [Math.sin(angle) * distance, Math.cos(angle) * distance];
    if (!allowed(x, z)) continue;
    const size = random.between(7, 12.5);
    const placing = { at: [x, landHeight(country, x, z) - 0.6, z], yaw: angle, scale: [size, size, size] } as const;
    const plainly = () => mesh.paint(country.leaves[0]).tube([0, 0, 0], 0.32, 0, 0, 1.2, 5);
    mesh.within(placing, () => mesh.finely(() => addTree(mesh, country, random), tree % 3 ? undefined : plainly));
  }
}

function addTree(mesh: MeshBuilder, country: Country, random: Random): void {
  mesh.paint(country.bark).rod([0, 0, 0], [0, 0.5, 0], 0.04, 0.03, 4);
  mesh.paint(random.pick(country.leaves));
  if (random.between(0, 1) < 0.45) {
    mesh.ball([0, 0.68, 0], [0.33, 0.36, 0.33]).tone(1.12).ball([0.18, 0.52, 0.08], 0.23);
    return;
  }
  mesh.tone(0.75);
  for (const tier of [0, 1, 2]) {
    mesh.tone(1.1).rod([0, 0.22 + tier * 0.25, 0], [0, 0.7 + tier * 0.24, 0], 0.3 - tier * 0.07, 0, 6);
  }
}
