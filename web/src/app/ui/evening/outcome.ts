/** A result in words. */
import type { Result } from "../../../wasm/evening";

export interface Verdict {
  title: string;
  detail: string;
  won: boolean;
}

const names = new Intl.ListFormat("en");

/** Up to three names, or else their number. */
export function listNames(people: readonly { name: string }[]): string {
  // The isolates keep a right-to-left name from turning the sentence round.
  return people.length > 3 ? `${people.length} players` : names.format(people.map(({ name }) => `\u2068${name}\u2069`));
}

/** `teams` has each team's name, and is empty when all play for themselves. */
export function verdictOf(
  { lines, teamScores, winningTeam }: Result,
  you: number | undefined,
  teams: readonly string[],
): Verdict {
  const own = lines.find(({ id }) => id === you);
  if (teams.length > 0) {
    const detail = teams.map((name, at) => `${name} ${teamScores[at] ?? 0}`).join(" – ");
    const won = own?.team === winningTeam;
    if (winningTeam === 0) return { title: "Draw", detail, won };
    return { title: own ? (won ? "Victory" : "Defeat") : `${teams[winningTeam - 1]} wins`, detail, won };
  }
  const first = lines.filter(({ place }) => place === 1);
  const won = own?.place === 1;
  if (first.length === 0) return { title: "Match over", detail: "", won };
  if (first.length > 1) return { title: "A tie", detail: `${listNames(first)} share first place`, won };
  return { title: won ? "Victory" : `${listNames(first)} wins`, detail: "", won };
}
