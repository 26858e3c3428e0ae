import type { Hud } from "../../hud/hud";
import { fadeOut, Notice } from "../../notice";

const rowCount = 4;

/** The last few events, newest first. Each row fades, and the oldest is used again. */
export class Feed<Row> {
  private readonly rows: { notice: Notice; row: Row }[];
  /** Takes what a replay writes, and is never shown. */
  private readonly spare: Row;
  private written = 0;

  /** `build` fills a row's element, once. The row stays opaque for the share `hold` of its `seconds`. */
  constructor(
    private readonly hud: Hud,
    look: { className: string; seconds: number; hold: number },
    build: (element: HTMLElement) => Row,
  ) {
    this.spare = build(document.createElement("div"));
    this.rows = Array.from({ length: rowCount }, () => {
      const notice = new Notice(hud.add("feed", look.className), fadeOut(look.hold), look.seconds);
      return { notice, row: build(notice.element) };
    });
  }

  /** Moves the oldest row to the top and shows it, for the caller to write. */
  next(): Row {
    if (!this.hud.live) return this.spare;
    const { notice, row } = this.rows[this.written++ % rowCount] as (typeof this.rows)[number];
    this.hud.regions.feed.prepend(notice.element);
    notice.show();
    return row;
  }
}
