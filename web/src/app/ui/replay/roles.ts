import type { Recording, Role } from "../../../wasm/replay";

/** Who had a place at a tick. Before anybody had it, that is the first who did. */
export function roleAt({ roles }: Recording, player: number, tick: number): Role | undefined {
  const held = roles.filter((role) => role.player === player);
  return held.filter(({ from }) => from <= tick).at(-1) ?? held[0];
}

/** The place so many on from `player`, among those that anybody had, going round. -1 lies before the first. */
export function nextPlayer({ roles }: Recording, player: number, step: 1 | -1): number {
  const players = [...new Set([-1, ...roles.map((role) => role.player)])].sort((a, b) => a - b);
  return players.at((players.indexOf(player) + step) % players.length) ?? -1;
}
