import { buildGeometry, type MeshBuilder } from "../render/mesh-builder";

const glove = 0x3d475e;
const cuff = 0xf2f5fa;

/** A gloved fist round an upright grip at the origin, and its arm. `side` is -1 for the left. */
export function addArm(mesh: MeshBuilder, side: number): void {
  const along = (share: number) => [side * (0.025 + 0.3 * share), -0.025 - 0.3 * share, 0.03 + 0.36 * share] as const;
  mesh
    .paint(glove)
    .tone(1.5)
    .box([side * 0.016, -0.008, 0.014], [0.062, 0.092, 0.078], 0.02);
  for (let finger = 0; finger < 4; finger++) {
    mesh.box([-side * 0.002, 0.026 - finger * 0.023, -0.018], [0.072, 0.022, 0.05], 0.008);
  }
  mesh.rod([0, 0.03, 0.04], [-side * 0.036, 0.04, -0.01], 0.016, 0.013, 6).rod(along(0), along(0.1), 0.034, 0.036);
  mesh.dyed().box([side * 0.046, -0.004, 0.01], [0.012, 0.056, 0.046], 0.005);
  mesh.rod(along(0.14), along(1), 0.042, 0.056);
  mesh.paint(cuff).rod(along(0.08), along(0.15), 0.043, 0.046).rod(along(0.3), along(0.35), 0.047, 0.048);
}

/** The same arm, as a geometry of its own. */
export const armGeometry = (side: number) => buildGeometry((mesh) => addArm(mesh, side));
