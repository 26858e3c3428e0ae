/** Flags, as the page sees it. */
import type { GameModule } from "../../sdk";
import css from "./flags.css";
import { actions, goal, optionLabels, statistics } from "./menu";
import { teamLabels } from "./reading";
import { RunnerPage } from "./runners/picker";
import { settings } from "./settings";
import { FlagsView } from "./view";

const flags: GameModule = {
  goal,
  actions,
  pages: [{ id: "runner", title: "Runner", icon: "sprint", Body: RunnerPage }],
  commands: [],
  optionLabels,
  mapLabels: Object.fromEntries(Object.entries(settings).map(([name, { title }]) => [name, title])),
  teamLabels,
  statistics,
  css,
  createView: (context) => FlagsView.create(context),
};

export default flags;
