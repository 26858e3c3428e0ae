/** The scoreboard: times on the course, and the usual columns on the other maps. */
import { figure, type Member, type ScoreTable, usualScores } from "../../sdk";

/** Those who have no time yet come last. */
const lapTime = ({ figures }: Member) => figures.bestLap || Number.MAX_VALUE;

const race: ScoreTable = {
  columns: [
    figure("Best time", "bestLap", (seconds) => (seconds > 0 ? `${seconds.toFixed(2)} s` : "–")),
    figure("Runs", "laps"),
  ],
  compare: (a, b) => lapTime(a) - lapTime(b),
};

export function scoreTable(map: string): ScoreTable {
  return map === "course" ? race : usualScores();
}
