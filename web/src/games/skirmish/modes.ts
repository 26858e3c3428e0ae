/** The words for each type of match, and for how one ends. */
import { Constant, Contest, Status } from "../../generated/skirmish";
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
export function outcomeOf(reading: Reading): "won" | "lost" | "drawn" | "watched" {
  const team = reading.contest(Contest.leadingTeam);
  const leader = reading.contest(Contest.leader);
  if (inTeams(reading) ? team === 0 : leader < 0) return "drawn";
  if (reading.you < 0) return "watched";
  return (inTeams(reading) ? team === reading.status(Status.team) : leader === reading.you) ? "won" : "lost";
}
