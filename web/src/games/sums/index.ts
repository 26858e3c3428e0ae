/** Sums, as the page sees it. */
import { Constant } from "../../generated/sums";
import { defineGame } from "../../sdk";
import { Overlay } from "./hud/overlay";
import { ResultsPage } from "./hud/page";
import { actions, commands, goal, optionLabels, optionStops, optionValues, statistics } from "./menu";
import css from "./sums.css";
import { SumsView } from "./view";

export default defineGame({
  goal,
  steering: "turn",
  turnRate: Constant.turnRate,
  actions,
  pages: [{ id: "results", title: "Results", icon: "trophy", Body: ResultsPage }],
  Overlay,
  commands,
  optionLabels,
  optionValues,
  optionStops,
  mapLabels: { town: "The town" },
  scoreLabels: { kills: "Put out", deaths: "Was out" },
  statistics,
  css,
  View: SumsView,
});
