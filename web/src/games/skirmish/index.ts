/** Skirmish, as the page sees it. */
import { defineGame } from "../../sdk";
import { LoadoutEditor } from "./loadouts/editor";
import { actions, goal, optionLabels, statistics } from "./menu";
import { modes, teamLabels } from "./modes";
import css from "./skirmish.css";
import { SkirmishView } from "./view";

export default defineGame({
  goal,
  actions,
  pages: [{ id: "loadouts", title: "Loadouts", icon: "pistol", Body: LoadoutEditor }],
  optionLabels,
  optionValues: { mode: modes.map(({ title }) => title), kills: ["Usual"] },
  mapLabels: { harbour: "Harbour", bazaar: "Bazaar" },
  teamLabels,
  statistics,
  css,
  View: SkirmishView,
});
