/** Each team has a shape as well as a colour: a triangle for red and a ring for blue. */
import type { Mould } from "../../sdk/render";

/** Adds a team's emblem about the origin, facing +Z. */
export function addEmblem(mould: Mould, team: number, radius: number): void {
  if (team === 2) mould.disc([0, 0, 0], radius, radius * 0.55, 16);
  else mould.face([-radius, -radius * 0.75, 0], [radius, -radius * 0.75, 0], [0, radius, 0]);
}

/** Adds it to the front and the back of something that is `depth` thick. */
export function addEmblems(mould: Mould, team: number, radius: number, depth: number): void {
  for (const yaw of [0, Math.PI]) {
    mould.within({ yaw }, () => mould.within({ at: [0, 0, depth / 2] }, () => addEmblem(mould, team, radius)));
  }
}
