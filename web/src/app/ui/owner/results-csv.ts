import type { ShownMatch } from "../../../net/results";
import { writeCsv } from "../../../sdk/csv";

const matchColumns = ["match", "game", "map", "startedAt", "endedAt"];
const playerColumns = ["name", "bot", "left", "team", "place", "score", "points", "kills", "deaths"];
/** Bounds the figures of all a room's games together, which a stranger's tab may make up. */
const maxColumns = 200;

const inWholeSeconds = (time: string) => time.replace(/\.\d+/, "");

/** A row for each player and match, as the server's `results.csv` has. */
export function resultsCsv(matches: readonly ShownMatch[]): string {
  const columns = [...new Set([...playerColumns, ...matches.flatMap(({ figures = [] }) => figures)])].slice(
    0,
    maxColumns,
  );
  const rows = matches.flatMap(({ game, map, startedAt, endedAt, players }, index) =>
    players.map((player) => [
      ...[index + 1, game, map, inWholeSeconds(startedAt), inWholeSeconds(endedAt)],
      ...columns.map((name) => (Object.hasOwn(player, name) ? player[name] : undefined)),
    ]),
  );
  return writeCsv([[...matchColumns, ...columns], ...rows]);
}
