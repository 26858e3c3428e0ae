/** The words for each type of match, and for how one ends. */
import { Constant, Contest, Status } from "../../generated/skirmish";
import { type Outcome, outcomeFor } from "../../sdk/shooter";
import type { Reading } from "./reading";

const freeForAll = { value: Constant.ModeFreeForAll, title: "Free-for-all" };

/** In the order of their values. */
export const modes = [
  freeForAll,
  { value: Constant.ModeTeams, title: "Team deathmatch" },
  { value: Constant.ModeDuel, title: "Duel" },
] as const;

/** Each is named for the shape that its players wear. */
export const teamLabels = ["Orbit", "Delta"] as const;

export function modeOf(reading: Reading): { value: number; title: string } {
  return modes[reading.contest(Contest.mode)] ?? freeForAll;
}

export function inTeams(reading: Reading): boolean {
  return reading.contest(Contest.mode) === Constant.ModeTeams;
}

/** How the match stands for the player. */
export function outcomeOf(reading: Reading): Outcome {
  if (!inTeams(reading)) return outcomeFor(reading.you + 1, reading.contest(Contest.leader) + 1);
  return outcomeFor(reading.you < 0 ? 0 : reading.status(Status.team), reading.contest(Contest.leadingTeam));
}
