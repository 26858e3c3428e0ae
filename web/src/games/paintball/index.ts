/** Paintball, as the page sees it. */
import { defineGame } from "../../sdk";
import css from "./hud/hud.css";
import { actions, commands, goal, optionLabels, statistics } from "./menu";
import { PaintballView } from "./view";

export default defineGame({
  goal,
  actions,
  commands,
  optionLabels,
  statistics,
  css,
  View: PaintballView,
});
