/** The last few kills and rewards. Its rows are made once, and the oldest is used again. */
import { element, flag, type Readout, replayable } from "../../../sdk";
import { fadeOut } from "../../../sdk/shooter";
import type { Reading } from "../reading";
import type { Reward } from "../rewards";
import { type Emblems, icon } from "./parts";

const rows = 4;
const seconds = 6;

class Line {
  readonly element: HTMLElement;
  readonly by: HTMLElement;
  readonly cause: Readout<number>;
  readonly to: HTMLElement;
  readonly headshot: Readout<boolean>;
  readonly own: Readout<boolean>;
  readonly worded: Readout<boolean>;
  readonly replay: () => void;

  constructor(list: HTMLElement, emblems: Emblems) {
    const row = element(list, "sk-line");
    this.element = row;
    this.by = element(row, "sk-name");
    this.cause = emblems.add(row);
    icon(row, "target");
    this.to = element(row, "sk-name");
    this.headshot = flag(row, "sk-headshot");
    this.own = flag(row, "sk-you");
    this.worded = flag(row, "sk-worded");
    this.replay = replayable(row, fadeOut(0.92), seconds);
  }
}

export class Feed {
  private readonly list: HTMLElement;
  private readonly lines: Line[];
  private written = 0;

  constructor(
    root: HTMLElement,
    emblems: Emblems,
    private readonly reading: Reading,
  ) {
    this.list = element(root, "sk-feed");
    this.list.dataset.testid = "kill-feed";
    this.lines = Array.from({ length: rows }, () => new Line(this.list, emblems));
  }

  add(killer: number, victim: number, cause: number, headshot: boolean): void {
    const line = this.next(killer, this.reading.isYou(killer) || this.reading.isYou(victim));
    if (!line) return;
    if (killer === victim) line.by.textContent = "";
    line.worded(false);
    line.cause(cause);
    line.headshot(headshot);
    this.name(line.to, victim);
  }

  tell(player: number, { title }: Reward): void {
    const line = this.next(player, this.reading.isYou(player));
    if (!line) return;
    line.worded(true);
    line.headshot(false);
    line.to.textContent = title;
    line.to.style.removeProperty("--player");
  }

  private next(player: number, own: boolean): Line | undefined {
    const line = this.lines[this.written++ % rows];
    if (!line) return undefined;
    this.list.prepend(line.element);
    this.name(line.by, player);
    line.own(own);
    line.replay();
    return line;
  }

  private name(target: HTMLElement, player: number): void {
    target.textContent = this.reading.name(player);
    target.style.setProperty("--player", this.reading.tint(player).getStyle());
  }
}
