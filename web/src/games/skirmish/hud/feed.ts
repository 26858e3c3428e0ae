/** The last few kills and rewards. */
import { element, flag, type Hud } from "../../../sdk";
import { Feed } from "../../../sdk/shooter";
import type { Reading } from "../reading";
import type { Reward } from "../rewards";
import { type Emblems, icon } from "./parts";

function buildLine(row: HTMLElement, emblems: Emblems) {
  const by = element(row, "sk-name truncated");
  const cause = emblems.add(row);
  icon(row, "target");
  const to = element(row, "sk-name truncated");
  return {
    by,
    cause,
    to,
    headshot: flag(row, "sk-headshot"),
    own: flag(row, "sk-you"),
    worded: flag(row, "sk-worded"),
  };
}

type Line = ReturnType<typeof buildLine>;

export class KillFeed {
  private readonly lines: Feed<Line>;

  constructor(
    hud: Hud,
    emblems: Emblems,
    private readonly reading: Reading,
  ) {
    this.lines = new Feed(hud, { className: "sk-line", seconds: 6, hold: 0.92 }, (row) => buildLine(row, emblems));
  }

  add(killer: number, victim: number, cause: number, headshot: boolean): void {
    const line = this.next(killer, this.reading.isYou(killer) || this.reading.isYou(victim));
    if (killer === victim) line.by.textContent = "";
    line.worded(false);
    line.cause(cause);
    line.headshot(headshot);
    this.name(line.to, victim);
  }

  tell(player: number, { title }: Reward): void {
    const line = this.next(player, this.reading.isYou(player));
    line.worded(true);
    line.headshot(false);
    line.to.textContent = title;
    line.to.style.removeProperty("--player");
  }

  private next(player: number, own: boolean): Line {
    const line = this.lines.next();
    this.name(line.by, player);
    line.own(own);
    return line;
  }

  private name(target: HTMLElement, player: number): void {
    target.textContent = this.reading.name(player);
    target.style.setProperty("--player", this.reading.tint(player).getStyle());
  }
}
