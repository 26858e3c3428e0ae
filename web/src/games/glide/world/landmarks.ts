/** What tells a player where they are. None of it is solid, so it stands beyond the ceiling and the range. */
import { Mesh, Vector3 } from "three";
import { Constant } from "../../../generated/glide";
import type { Random } from "../../../sdk";
import { fullTurn, MeshBuilder } from "../../../sdk/render";
import type { Air } from "./air";
import { paintedMaterial } from "./painted-material";

/** A crystal that is pointed at both ends. */
export function crystal(mesh: MeshBuilder, radius: number, length: number, sides: number): MeshBuilder {
  const outline = [
    [0, -length / 2],
    [radius, length * 0.08],
    [radius * 0.8, length * 0.24],
    [0, length / 2],
  ] as const;
  return mesh.lathe([0, 0, 0], outline, sides);
}

/** A great shard over the peak, in a ring of splinters. */
export function makeBeacon(air: Air, random: Random): Mesh {
  const mesh = new MeshBuilder(({ y }) => 1 + y / 260);
  crystal(mesh.paint(0x9ff0ff, { glow: 0.4 }), 21, 130, 6);
  for (let n = 0; n < 14; n++) {
    const at = new Vector3().setFromCylindricalCoords(random.between(48, 70), (n / 14) * fullTurn, random.around(24));
    mesh.paint(random.pick([0xbff4ff, 0xffc9ea, 0xd4c4ff]), { glow: 0.4 });
    mesh.within({ at: at.toArray(), pitch: random.around(0.4), roll: random.around(0.4) }, () =>
      crystal(mesh, random.between(2.5, 5), random.between(16, 34), 5),
    );
  }
  const beacon = new Mesh(mesh.build(), paintedMaterial(air));
  beacon.position.y = Constant.ceiling + 90;
  return beacon;
}

/** Mountains far out at sea, and a lighthouse on a rock just beyond the range. */
export function makeOffing(air: Air, random: Random): Mesh {
  const mesh = new MeshBuilder();
  for (let range = 0; range < 9; range++) {
    const bearing = ((range + random.around(0.3)) / 9) * fullTurn;
    const distance = random.between(1500, 2600);
    const size = random.between(0.05, 0.12) * distance;
    for (let peak = -2; peak <= 2; peak++) {
      const at = new Vector3().setFromCylindricalCoords(distance + random.around(120), bearing + peak * 0.05, 0);
      const height = size * random.between(0.6, 1) * (1 - 0.3 * Math.abs(peak));
      mesh.within({ at: at.toArray(), yaw: random.around(3) }, () => mountain(mesh, size * 1.3, height, random));
    }
  }
  mesh.within({ at: [-0.45 * Constant.rangeRadius, 0, -1.22 * Constant.rangeRadius] }, () => lighthouse(mesh, random));
  return new Mesh(mesh.build(), paintedMaterial(air));
}

function mountain(mesh: MeshBuilder, radius: number, height: number, random: Random): void {
  const sides = 9;
  const rings = [1, 0.7, 0.52, 0.25, 0].map((out, level) =>
    Array.from({ length: sides }, (_, side) => {
      const y = height * ([-0.02, 0.18, 0.55, 0.75, 1][level] ?? 0) * (level % 4 > 0 ? random.between(0.8, 1.2) : 1);
      const angle = ((side + level / 2) / sides) * fullTurn;
      return new Vector3().setFromCylindricalCoords(radius * out * random.between(0.8, 1.2), angle, y).toArray();
    }),
  );
  const corner = (level: number, side: number) => rings[level]?.[side % sides] ?? ([0, 0, 0] as const);
  for (let level = 0; level < rings.length - 1; level++) {
    mesh.paint(level % 2 > 0 ? 0xc9927e : 0x4f9470);
    for (let side = 0; side < sides; side++) {
      mesh.face(corner(level, side), corner(level, side + 1), corner(level + 1, side));
      mesh.face(corner(level, side + 1), corner(level + 1, side + 1), corner(level + 1, side));
    }
  }
}

function lighthouse(mesh: MeshBuilder, random: Random): void {
  mountain(mesh, 46, 26, random);
  for (let band = 0; band < 5; band++) {
    const foot = 14 + band * 11;
    mesh
      .paint(band % 2 > 0 ? 0xe8607a : 0xfff6ea)
      .rod([0, foot, 0], [0, foot + 11, 0], 8 - band * 0.7, 7.3 - band * 0.7);
  }
  mesh.paint(0x3a3f70).rod([0, 69, 0], [0, 70.5, 0], 6.5).rod([0, 77, 0], [0, 83, 0], 5.5, 0);
  mesh.paint(0xfff2c8, { glow: 1 }).rod([0, 70.5, 0], [0, 77, 0], 3.6);
}
