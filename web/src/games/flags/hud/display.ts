/** The readouts over the picture. The page is touched only when one of them changes. */
import { Constant } from "../../../generated/flags";
import { element, type ViewContext } from "../../../sdk";
import { Feed, ShooterHud } from "../../../sdk/shooter";
import type { Preferences } from "../preferences";
import type { Reading } from "../reading";
import { buttons } from "./buttons";
import { Face } from "./face";
import { bladeLock, crosshair, health, lap, score, states, weapon } from "./panels";

const verbs: Readonly<Record<number, string>> = {
  [Constant.CausePlasma]: "blasted",
  [Constant.CauseKatana]: "cut down",
  [Constant.CauseRail]: "vaporised",
  [Constant.CauseRifle]: "shot",
  [Constant.CauseLasers]: "shot",
  [Constant.CauseRover]: "ran over",
  [Constant.CauseWave]: "cut down",
  [Constant.CauseLock]: "overpowered",
};

export class Display extends ShooterHud<Reading, "spawn"> {
  readonly face: Face;
  private readonly feed: Feed<HTMLElement>;
  private readonly downedBy: HTMLElement;

  constructor(context: ViewContext, reading: Reading, preferences: Preferences) {
    super(context, reading, ["spawn"]);
    const { hud } = context;
    hud.root.classList.add("fl-hud");
    hud.regions.above.querySelector(".hud-banner")?.setAttribute("role", "status");
    const down = hud.add("prompts", "hud-fallen");
    element(down, "hud-title", "Down");
    this.downedBy = element(down, "hud-detail");
    const vitals = hud.add("left", "fl-vitals hud-plate");
    this.face = new Face(vitals, reading);
    this.feed = new Feed(hud, { className: "fl-line", seconds: 5, hold: 0.9 }, (row) => row);
    this.addPanels([states, crosshair, score, health, weapon, bladeLock, lap, buttons], {
      vitals,
      preferences,
    });
  }

  kill(killer: number, victim: number, cause: number): void {
    const { reading } = this;
    const verb = verbs[cause] ?? "downed";
    if (reading.isYou(victim)) this.downedBy.textContent = `${reading.name(killer)} ${verb} you`;
    else if (reading.isYou(killer)) {
      this.toast(`You ${verb} ${reading.name(victim)}`);
      this.face.grin();
    }
    const line = this.feed.next();
    const addName = (player: number) =>
      element(line, `fl-name truncated fl-team-${reading.runner(player)?.team}`, reading.name(player));
    line.replaceChildren();
    addName(killer);
    element(line, "fl-verb", verb);
    addName(victim);
  }
}
