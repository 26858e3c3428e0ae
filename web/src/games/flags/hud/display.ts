/** The readouts over the picture. The page is touched only when one of them changes. */
import { Constant } from "../../../generated/flags";
import { element, type ViewContext } from "../../../sdk";
import { fadeOut, Notice, Notices } from "../../../sdk/shooter";
import type { Locker } from "../locker";
import type { Reading } from "../reading";
import { Face } from "./face";
import { bladeLock, crosshair, health, lap, score, states, type Update, weapon } from "./panels";
import { result } from "./result";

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
const feedRows = 4;

export class Display extends Notices<"spawn"> {
  readonly face: Face;
  private readonly updates: Update[];
  private readonly feed: Notice[];
  private readonly downedBy: HTMLElement;
  private written = 0;

  constructor(
    { exhibit, hud, input }: ViewContext,
    private readonly reading: Reading,
    locker: Locker,
  ) {
    super(exhibit ? undefined : hud, ["spawn"]);
    const { root } = this;
    root.classList.add("fl-hud");
    root.querySelector(".hud-banner")?.setAttribute("role", "status");
    const down = element(root, "hud-down");
    element(down, "hud-title", "Down");
    this.downedBy = element(down, "hud-detail");
    const vitals = element(root, "hud-left hud-plate hud-own");
    this.face = new Face(vitals, reading);
    const feed = element(root, "fl-feed");
    this.feed = Array.from({ length: feedRows }, () => new Notice(feed, "fl-line", fadeOut(0.9), 5));
    const bench = { root, vitals, reading, locker, input };
    this.updates = [states, crosshair, score, health, weapon, bladeLock, lap, result].map((panel) => panel(bench));
  }

  update(dt: number): void {
    this.recolor(this.reading.meanings);
    for (const update of this.updates) update();
    this.face.update(dt);
  }

  kill(killer: number, victim: number, cause: number): void {
    const { reading } = this;
    const verb = verbs[cause] ?? "downed";
    if (reading.isYou(victim)) this.downedBy.textContent = `${reading.name(killer)} ${verb} you`;
    else if (reading.isYou(killer)) {
      this.toast(`You ${verb} ${reading.name(victim)}`);
      this.face.grin();
    }
    const line = this.feed[this.written++ % feedRows];
    if (!line) return;
    const addName = (player: number) =>
      element(line.element, `fl-name fl-team-${reading.runner(player)?.team}`, reading.name(player));
    line.element.parentElement?.prepend(line.element);
    line.element.replaceChildren();
    addName(killer);
    element(line.element, "", verb);
    addName(victim);
    line.show();
  }
}
