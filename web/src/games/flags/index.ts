/** Flags, as the page sees it. */
import { count, defineGame, duration } from "../../sdk";
import { actions } from "./actions";
import css from "./flags.css";
import { teamLabels } from "./reading";
import { RunnerPage } from "./runners/picker";
import { scoreTable } from "./scores";
import { themes } from "./themes";
import { FlagsView } from "./view";

export default defineGame({
  goal: "Carry their flag to your own.",
  mapGoals: { course: "Race through every gate." },
  details: "Yellow marks the way.",
  actions,
  pages: [{ id: "runner", title: "Runner", icon: "sprint", Body: RunnerPage }],
  optionLabels: { captures: "Captures to win", minutes: "Minutes" },
  mapLabels: Object.fromEntries(Object.entries(themes).map(([name, { title }]) => [name, title])),
  teamLabels,
  scoreTable,
  statistics: [
    count("Matches won", "wins"),
    count("Captures", "captures"),
    count("Returns", "returns"),
    count("Carriers stopped", "stops"),
    count("Flag carried", "carried", " m"),
    count("Kills", "kills"),
    count("Deaths", "deaths"),
    count("Best streak", "bestStreak"),
    count("Tackles", "tackles"),
    count("Wall runs", "wallRuns"),
    count("Distance run", "metres", " m"),
    count("Courses finished", "laps"),
    { label: "Time played", format: duration },
  ],
  css,
  View: FlagsView,
});
