/** Each team has a shape as well as a colour: a triangle for red and a ring for blue. */
import type { MeshBuilder } from "../../sdk/render";

/** Adds a team's emblem about the origin, facing +Z. */
export function addEmblem(mesh: MeshBuilder, team: number, radius: number): void {
  if (team === 2) mesh.disc([0, 0, 0], radius, radius * 0.55, 16);
  else mesh.face([-radius, -radius * 0.75, 0], [radius, -radius * 0.75, 0], [0, radius, 0]);
}

/** Adds it to the front and the back of something that is `depth` thick. */
export function addEmblems(mesh: MeshBuilder, team: number, radius: number, depth: number): void {
  for (const yaw of [0, Math.PI]) {
    mesh.within({ yaw }, () => mesh.within({ at: [0, 0, depth / 2] }, () => addEmblem(mesh, team, radius)));
  }
}
