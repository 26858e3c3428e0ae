/** The scoreboard, and the words for a level's winners. */
import { Constant } from "../../generated/paintball";
import { figure, type Member, type ScoreTable, usualScores } from "../../sdk";

const [levelPoints, levelWins] = [figure("This level", "levelPoints"), figure("Levels won", "levelWins")];
const usual = usualScores().columns;
const [total, fights] = [usual.slice(0, 1), usual.slice(1)];

/** The total of a match without an end tells only who came first, so that ranks by the level in hand. */
const endless: ScoreTable = {
  columns: [levelPoints, levelWins, ...total, ...fights],
  compare: (a: Member, b: Member) =>
    levelPoints.value(b) - levelPoints.value(a) || levelWins.value(b) - levelWins.value(a),
};

export function scoreTable(_map: string, inPlay?: { endless: boolean }): ScoreTable {
  if (inPlay?.endless) return endless;
  return { columns: [...total, ...(inPlay ? [levelPoints] : []), levelWins, ...fights] };
}

/** Says who has won a level. `winners` has a bit for each, and `you` is the viewer's slot. */
export function verdict(winners: number, you: number, name: (player: number) => string): string {
  const players = Array.from({ length: Constant.MaxPlayers }, (_, p) => p).filter((p) => (winners >> p) & 1);
  const names = players.filter((p) => p !== you).map(name);
  const yours = players.includes(you);
  if (yours) names.unshift("You");
  const [first, second] = names;
  if (first === undefined) return "Nobody wins";
  if (second === undefined) return yours ? "You win" : `${first} wins`;
  return `${first} and ${names.length > 2 ? `${names.length - 1} others` : second} win`;
}
