/** The shapes of a rover. It faces -Z, from the middle of the ground that it rests on. */
import type { BufferGeometry } from "three";
import { Constant } from "../../../generated/flags";
import type { Point } from "../../../sdk";
import { extrude, fullTurn, MeshBuilder } from "../../../sdk/render";
import { shining } from "./looks";
import { colors } from "./palette";

const { RoverAxle, RoverTrack, RoverWheelRadius, RoverSeatSide, RoverGunSide, RoverGunHeight } = Constant;

/** Of the right-hand one of each pair. */
export const fittings = {
  headlight: [0.5, 0.78, -1.66],
  tailLight: [0.55, 0.86, 1.58],
  muzzle: [RoverGunSide, RoverGunHeight, -0.75],
} as const;

/** Makes a side view, whose x runs to the rear, thick across the rover. */
function addProfile(mesh: MeshBuilder, x: number, width: number, outline: readonly number[], bevel: number): void {
  mesh.within({ at: [x, 0, 0], yaw: -fullTurn / 4 }, () => extrude(mesh, width, outline, bevel));
}

function addSide(mesh: MeshBuilder, side: number): void {
  const at = ([x, y, z]: Point): Point => [side * x, y, z];
  const tube = (from: Point, to: Point) => mesh.rod(at(from), at(to), 0.04, 0.04, 6);
  addProfile(
    mesh.paint(colors.hull),
    side * 0.78,
    0.1,
    [-0.75, 0.45, 0.75, 0.45, 0.75, 0.95, 0.4, 0.72, -0.45, 0.72, -0.75, 0.9],
    0.02,
  );
  for (const z of [-RoverAxle, RoverAxle]) {
    const arch = [z - 0.6, 0.88, z - 0.33, 1.1, z + 0.33, 1.1, z + 0.6, 0.88, z + 0.37, 1.17, z - 0.37, 1.17];
    addProfile(mesh.dyed(0.25), side * RoverTrack, 0.48, arch, 0);
    mesh.paint(colors.slate);
    tube([0.6, 0.8, z], [0.85, 1.11, z]);
  }
  mesh.paint(colors.ink).box(at([RoverSeatSide, 0.6, 0.05]), [0.56, 0.14, 0.6], 0.05);
  mesh.within({ at: at([RoverSeatSide, 0.92, 0.36]), pitch: 0.15 }, () =>
    mesh.box([0, 0, 0], [0.52, 0.62, 0.12], 0.05),
  );
  mesh.paint(colors.steel);
  tube([0.78, 0.7, 0.5], [0.66, 1.75, 0.62]);
  tube([0.66, 1.75, 0.62], [0, 1.75, 0.62]);
  tube([0.66, 1.75, 0.62], [0.6, 0.9, 1.45]);
  tube([0.7, 0.5, -1.5], [0.55, 0.52, -1.82]);
  tube([0.55, 0.52, -1.82], [0, 0.52, -1.82]);
  mesh.paint(colors.slate).box(at([RoverGunSide - 0.05, RoverGunHeight - 0.03, 0.05]), [0.28, 0.22, 0.6], 0.05);
  tube([0.78, 0.6, 0.05], [RoverGunSide, RoverGunHeight, 0.05]);
  mesh.paint(colors.ink).rod(at([RoverGunSide, RoverGunHeight, 0]), at(fittings.muzzle), 0.055, 0.04, 6);
  shining(mesh, colors.laser).box(at([RoverGunSide - 0.05, RoverGunHeight, 0.05]), [0.3, 0.05, 0.62]);
  shining(mesh).box(at(fittings.headlight), [0.3, 0.11, 0.1], 0.02);
  shining(mesh, colors.amber).box(at(fittings.tailLight), [0.26, 0.08, 0.06]);
  mesh.paint(colors.hull).rod(at([0.3, 1.12, 0.8]), at([0.3, 1.12, 1.4]), 0.16, 0.16, 8);
}

export function hullShape(): BufferGeometry {
  const mesh = new MeshBuilder();
  mesh.paint(colors.slate).box([0, 0.46, 0], [1.5, 0.17, 3], 0.05);
  addProfile(
    mesh.paint(colors.hull),
    0,
    1.44,
    [-1.55, 0.5, -0.7, 0.5, -0.7, 1.02, -0.95, 1.04, -1.68, 0.86, -1.68, 0.68],
    0.05,
  );
  addProfile(mesh.dyed(0.25), 0, 0.36, [-1.69, 0.7, -0.72, 0.7, -0.72, 1.035, -0.95, 1.055, -1.69, 0.875], 0);
  mesh.paint(colors.foil, { glow: 0.15 }).box([0, 0.76, 1.08], [1.42, 0.46, 0.98], 0.07);
  mesh.paint(colors.ink).box([0, 0.7, 1.57], [0.66, 0.26, 0.05]).box([0, 0.92, -0.69], [1.2, 0.16, 0.04]);
  shining(mesh, 0x62e6d2).box([0, 0.92, -0.68], [0.3, 0.1, 0.04]).box([0, 0.7, 1.58], [0.5, 0.06, 0.05]);
  mesh
    .paint(colors.ink)
    .rod([-RoverSeatSide, 0.9, -0.7], [-RoverSeatSide, 1.08, -0.45], 0.03)
    .box([-RoverSeatSide, 1.08, -0.45], [0.44, 0.05, 0.05]);
  mesh.paint(colors.steel).rod([0.62, 0.95, 1.45], [0.62, 2.2, 1.55], 0.018, 0.01, 4);
  mesh.dyed(1).ball([0.62, 2.2, 1.55], 0.06);
  for (const side of [-1, 1]) addSide(mesh, side);
  return mesh.build();
}

/** It turns about X. */
export function wheelShape(): BufferGeometry {
  const mesh = new MeshBuilder();
  const radius = RoverWheelRadius - 0.025;
  const tyre = [
    [0.26, -0.14],
    [radius - 0.06, -0.2],
    [radius, -0.13],
    [radius, 0.13],
    [radius - 0.06, 0.2],
    [0.26, 0.14],
  ] as const;
  mesh.within({ roll: fullTurn / 4 }, () => {
    mesh.paint(0x3a4054).lathe([0, 0, 0], tyre, 14);
    mesh.paint(colors.hull).rod([0, -0.14, 0], [0, 0.14, 0], 0.29, 0.29, 10);
    mesh.paint(colors.foil).rod([0, -0.2, 0], [0, 0.2, 0], 0.1, 0.1, 6);
    for (let n = 0; n < 12; n++) {
      mesh.within({ yaw: (n / 12) * fullTurn }, () => {
        mesh.paint(colors.steel).box([0, n % 2 ? 0.06 : -0.06, radius], [0.07, 0.2, 0.05]);
        if (n % 4 === 0) mesh.paint(colors.slate).box([0, 0, 0.18], [0.08, 0.3, 0.16]);
      });
    }
  });
  return mesh.build();
}

/** A spring round a damper, 1 m long along -Z, to be stretched from the hull to a hub. */
export function springShape(): BufferGeometry {
  const mesh = new MeshBuilder().paint(colors.steel).rod([0, 0, 0], [0, 0, -1], 0.035, 0.035, 5);
  for (let z = 0.15; z < 0.8; z += 0.14) mesh.paint(colors.amber).rod([0, 0, -z], [0, 0, -z - 0.07], 0.075, 0.075, 6);
  return mesh.build();
}

/** What turns a runner into an astronaut. */
export function addHelmet(mesh: MeshBuilder): void {
  mesh.paint(colors.hull, { glow: 0.2 }).box([0, 0.25, 0.02], [0.56, 0.56, 0.58], 0.14);
  mesh.paint(colors.ink).box([0, 0.23, -0.2], [0.46, 0.32, 0.2], 0.07);
  mesh.paint(colors.foil, { glow: 0.9 }).box([0, 0.23, -0.22], [0.4, 0.25, 0.2], 0.07);
  shining(mesh, 0xfff6dc).box([-0.07, 0.27, -0.32], [0.09, 0.035, 0.01]);
  mesh
    .dyed(0.5)
    .box([0, 0.42, 0.05], [0.16, 0.25, 0.55], 0.06)
    .rod([-0.31, 0.22, 0.03], [0.31, 0.22, 0.03], 0.1, 0.1, 8);
}
