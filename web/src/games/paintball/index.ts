/** Paintball, as the page sees it. */
import type { GameModule } from "../../sdk";
import css from "./hud/hud.css";
import { actions, commands, goal, optionLabels, statistics } from "./menu";
import { PaintballView } from "./view";

const paintball: GameModule = {
  goal,
  actions,
  commands,
  optionLabels,
  statistics,
  css,
  createView: (context) => PaintballView.create(context),
};

export default paintball;
