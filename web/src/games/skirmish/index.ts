/** Skirmish, as the page sees it. */
import type { GameModule } from "../../sdk";
import { LoadoutEditor } from "./loadouts/editor";
import { actions, goal, optionLabels, statistics } from "./menu";
import { modes, teamLabels } from "./modes";
import css from "./skirmish.css";
import { SkirmishView } from "./view";

const skirmish: GameModule = {
  goal,
  actions,
  pages: [{ id: "loadouts", title: "Loadouts", icon: "pistol", Body: LoadoutEditor }],
  commands: [],
  optionLabels,
  optionValues: { mode: modes.map(({ title }) => title), kills: ["Usual"] },
  mapLabels: { harbour: "Harbour", bazaar: "Bazaar" },
  teamLabels,
  statistics,
  css,
  createView: (context) => SkirmishView.create(context),
};

export default skirmish;
