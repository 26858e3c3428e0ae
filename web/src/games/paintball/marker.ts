/** The guns. Each has its grip at the origin and points along -Z. */

import type { Point } from "../../sdk";
import type { MeshBuilder } from "../../sdk/render";

export const graphite = 0x3d475e;
export const steel = 0xc9d3e0;
export const chalk = 0xf2f5fa;

export const muzzle: Point = [0, 0.09, -0.56];
/** The middle of the sight, which the eye lines up with. */
export const sightHeight = 0.178;
/** The hopper leans to the right, clear of the line of sight. */
export const hopper: Point = [0.088, 0.155, -0.13];

const dyed = { dye: 1, glow: 0.12 };

/** A paintball marker, with its owner's colour on it. `close` adds what shows only in one's own hands. */
export function addMarker(mesh: MeshBuilder, close: boolean): void {
  const sides = close ? 12 : 6;
  const bevel = close ? 0.012 : 0;
  const y = muzzle[1];
  mesh.paint(chalk).box([0, y - 0.005, -0.08], [0.062, 0.085, 0.3], bevel * 1.4);
  mesh.paint(graphite).rod([0, y, -0.22], [0, y, -0.5], 0.019, 0.017, sides);
  mesh.within({ at: [0, -0.005, 0.005], pitch: -0.25 }, () => mesh.box([0, 0, 0], [0.042, 0.13, 0.056], bevel));
  mesh.box([0, -0.005, -0.2], [0.038, 0.11, 0.042], bevel);
  mesh.paint(0xffffff, dyed).rod([0, y, -0.46], muzzle, 0.027, 0.025, sides);
  mesh.ball(hopper, [0.048, 0.046, 0.092], close);
  mesh.paint(steel).rod([0, -0.065, 0.03], [0, -0.065, 0.22], 0.036, 0.042, sides);
  mesh.paint(graphite).rod([0.015, y + 0.02, hopper[2]], hopper, 0.018, 0.022, sides);
  if (close) addFinework(mesh);
}

function addFinework(mesh: MeshBuilder): void {
  const y = muzzle[1];
  mesh.paint(graphite).box([0, y + 0.042, -0.07], [0.026, 0.012, 0.22], 0.004);
  mesh.rod([0, y, 0.06], [0, y, 0.09], 0.026, 0.02, 10).box([0, 0.005, -0.065], [0.012, 0.01, 0.09]);
  mesh.rod([0, y, -0.225], [0, y, -0.29], 0.028, 0.026, 12).box([0, y + 0.055, -0.02], [0.014, 0.022, 0.022], 0.003);
  for (let vent = 0; vent < 4; vent++) mesh.box([0, y + 0.012, -0.135 - vent * 0.02], [0.064, 0.024, 0.008]);
  mesh.within({ at: [0, sightHeight, -0.02], pitch: Math.PI / 2 }, () => {
    const ring = [0.023, 0.0265, 0.0265, 0.023, 0.023].map(
      (radius, n) => [radius, n === 2 || n === 3 ? 0.008 : -0.008] as const,
    );
    mesh.lathe([0, 0, 0], ring, 16);
  });
  mesh.paint(0xffffff, dyed).box([0, y - 0.022, -0.06], [0.066, 0.016, 0.22], 0.004);
  mesh.rod([0, y, -0.31], [0, y, -0.325], 0.023, 0.023, 12).rod([0, y, 0.085], [0, y, 0.094], 0.012, 0.012, 10);
  const [x, top, z] = hopper;
  mesh.paint(chalk).rod([x, top + 0.034, z + 0.02], [x, top + 0.05, z + 0.025], 0.028, 0.025, 12);
}

/** The hunter's gun: long, with a drum under it and no hopper. */
export function addHunterGun(mesh: MeshBuilder): void {
  const y = muzzle[1];
  mesh
    .paint(graphite)
    .box([0, y - 0.01, -0.12], [0.1, 0.13, 0.5], 0.025)
    .box([0, 0, 0], [0.05, 0.12, 0.06]);
  mesh.rod([0, y, -0.35], [0, y, -0.62], 0.034, 0.034, 6);
  mesh.paint(0xffffff, dyed).rod([-0.06, -0.04, -0.14], [0.06, -0.04, -0.14], 0.09);
  mesh.dyed(1).rod([0, y, -0.56], [0, y, -0.66], 0.052, 0.06, 6);
}
