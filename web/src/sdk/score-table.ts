/** The scoreboard's usual columns, and the order of its rows. */
import type { Member } from "./frame";
import type { ScoreColumn, ScoreTable } from "./game";

/** Score, kills and deaths, with the game's own words for the last two. */
export function usualScores(kills = "Kills", deaths = "Deaths"): ScoreTable {
  return {
    columns: [
      { label: "Score", value: (member) => member.score },
      { label: kills, value: (member) => member.kills },
      { label: deaths, value: (member) => member.deaths },
    ],
  };
}

/** A column of one of the game's `Member.figures`. */
export function figure(label: string, name: string, format?: ScoreColumn["format"]): ScoreColumn {
  return { label, figure: name, value: (member) => member.figures[name] ?? 0, format };
}

/** Those who are ranked together. `team` is 0 if they are no team. */
export interface Side {
  team: number;
  members: Member[];
}

/** The members of each team, and last those who have none. */
export function sidesOf(members: readonly Member[], { compare }: ScoreTable): Side[] {
  if (compare) return [{ team: 0, members: [...members].sort(compare) }];
  const teams = [...new Set(members.map(({ team }) => team))].sort((a, b) => (a || Infinity) - (b || Infinity));
  return teams.map((team) => ({ team, members: members.filter((member) => member.team === team) }));
}
