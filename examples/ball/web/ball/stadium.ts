import { IcosahedronGeometry, Vector3 } from "three";
import { type Piece, Random } from "volley/sdk";
import { type MeshBuilder, onFloor } from "volley/sdk/render";

const chalk = 0xffffff;
const teamColors = [0x2e9bff, 0xf5483c] as const;

/** A ball of radius 1, with a dark patch at each corner of an icosahedron. */
export function addBall(mesh: MeshBuilder): void {
  mesh.paint(chalk, { glow: 0.25 }).ball([0, 0, 0], 1, true).paint(0x1c2033);
  const corners = new IcosahedronGeometry(0.72).getAttribute("position");
  for (let i = 0; i < corners.count; i++) mesh.ball(new Vector3().fromBufferAttribute(corners, i).toArray(), 0.36);
}

/** The pitch is measured from the map that Go has made, so the lines lie where the rules have them. */
export function addStadium(mesh: MeshBuilder, scenery: readonly Piece[]): void {
  const corner = scenery.find(({ role, min }) => role === "block" && min[0] > 0 && min[2] > 0);
  if (!corner) return;
  const [length, , post] = corner.min;
  const [back, , width] = corner.max;

  onFloor(mesh, () => {
    mesh.paint(chalk).panel(-0.08, -width, 0.08, width, 0.012).disc([0, 0, 0.012], 3, 2.85, 40);
    for (const x of [-length, length]) mesh.panel(x - 0.08, -post, x + 0.08, post, 0.012);
  });
  teamColors.forEach((color, team) => {
    mesh.within({ yaw: team === 0 ? Math.PI : 0 }, () => addGoal(mesh, color, length, back, post));
  });
  addCrowd(mesh, length, -width - 1.4);
}

function addGoal(mesh: MeshBuilder, color: number, line: number, back: number, post: number): void {
  const height = 2.4;
  onFloor(mesh, () => mesh.paint(color).panel(line + 0.08, -post, back, post, 0.012));
  mesh.paint(chalk, { glow: 0.3 }).rod([line, height, -post], [line, height, post], 0.1);
  for (const z of [-post, post]) mesh.rod([line, 0, z], [line, height, z], 0.1);
  for (let z = -post; z <= post; z += 0.5) mesh.rod([line, height, z], [back, 1, z], 0.025, 0.025, 4);
}

function addCrowd(mesh: MeshBuilder, length: number, front: number): void {
  const random = new Random(1);
  for (let row = 0; row < 4; row++) {
    const [y, z] = [1 + 0.6 * row, front - 1.1 * row];
    mesh.paint(0x52678f).box([0, y / 2, z], [2 * length, y, 1.1]);
    for (let x = 0.6 - length; x < length; x += random.between(0.8, 1.3)) {
      mesh.paint(teamColors[x < 0 ? 0 : 1]).tone(random.between(0.6, 1.1));
      mesh.box([x, y + 0.3, z], [0.5, 0.6, 0.35]);
      mesh.paint(random.pick([0xf5c9a0, 0xa8704a, 0xe0a878])).box([x, y + 0.78, z], [0.34, 0.34, 0.34]);
    }
  }
}
