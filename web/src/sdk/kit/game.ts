import { count } from "../counts";
import { type Action, defineGame, type GameModule, type ViewContext } from "../game";
import css from "./kit.css";
import { type KitModule, type KitSheet, titleOf } from "./sheet";
import { KitView } from "./view";

const padButtons = ["A", "X", "B", "Y", "RB", "LB"] as const;
const thumbSlots = [1, 2, 3, 4, 5] as const;
const teamLabels = ["Blue", "Red", "Green", "Gold"];

/** The first button gets the large place on a touch screen. */
export function actionsOf({ name, buttons }: Pick<KitSheet, "name" | "buttons">): Action[] {
  return buttons.map(({ label, key }, n) => {
    const slot = thumbSlots[n - 1];
    return {
      // Bindings are stored by id, and another game's Jump may well be on another key.
      id: `${name}.${label}`,
      label,
      button: 1 << n,
      keys: [key],
      pad: key === "Mouse0" ? "RT" : padButtons[n],
      touch: slot ? { place: "thumb", slot, text: label } : { place: "trigger", text: label },
    };
  });
}

/** All that the page needs of a game, from what it declares in Go. Spread it to replace a part. */
export function kitGame(game: KitModule, View: typeof KitView = KitView): GameModule {
  const { Kit } = game;
  return defineGame({
    goal: Kit.goal,
    steering: Kit.firstPerson ? "aim" : "walk",
    actions: actionsOf(Kit),
    mapLabels: Object.fromEntries(Kit.maps.map(({ name }) => [name, titleOf(name)])),
    teamLabels: teamLabels.slice(0, Kit.teams),
    scoreTable: () => ({ columns: [{ label: "Score", value: ({ score }) => score }] }),
    statistics: Kit.awards.map((award) => count(titleOf(award.for), award.for)),
    css,
    View: class extends View {
      constructor(context: ViewContext) {
        super(context, game);
      }
    },
  });
}
