/** Flags, as the page sees it. */
import { defineGame } from "../../sdk";
import css from "./flags.css";
import { actions, goal, optionLabels, statistics } from "./menu";
import { teamLabels } from "./reading";
import { RunnerPage } from "./runners/picker";
import { themes } from "./themes";
import { FlagsView } from "./view";

export default defineGame({
  goal,
  actions,
  pages: [{ id: "runner", title: "Runner", icon: "sprint", Body: RunnerPage }],
  optionLabels,
  mapLabels: Object.fromEntries(Object.entries(themes).map(([name, { title }]) => [name, title])),
  teamLabels,
  statistics,
  css,
  View: FlagsView,
});
