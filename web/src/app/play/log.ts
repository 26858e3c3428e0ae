import { Store } from "../../sdk/store/store";
import type { IconName } from "../../sdk/ui/icons";
import type { LineKind, Notice } from "../../wasm/types";

const maxLines = 60;

export interface Line {
  key: number;
  at: Date;
  /** `event` is the room's or the game's own news, and `refused` is for this player alone. */
  tone: "said" | "event" | "refused";
  /** Who it is about, or empty. */
  name: string;
  color: string | undefined;
  text: string;
  /** The id of the member who chose its words, if one did. */
  author?: number;
  /** An emote's picture. */
  icon?: IconName;
}

const news: Record<Exclude<LineKind, "said" | "renamed">, string> = {
  joined: "joined",
  left: "left",
  dropped: "lost their connection",
  returned: "is back",
  kicked: "was removed from the room",
  leads: "now leads the room",
};

/** The newest lines of chat and news. */
export class Log {
  readonly state = new Store<{ lines: readonly Line[] }>({ lines: [] });
  private written = 0;
  /** The newest lines said, by sender and number. Senders and hosts repeat a line that may not have arrived. */
  private said: string[] = [];

  add(tone: Line["tone"], text: string, name = "", color?: string, author?: number, icon?: IconName): void {
    const line = { key: this.written++, at: new Date(), tone, name, color, text, author, icon };
    this.state.update({ lines: [...this.state.value.lines, line].slice(-maxLines) });
  }

  /** Takes out what a member has written. */
  erase(author: number): void {
    this.state.update({ lines: this.state.value.lines.filter((line) => line.author !== author) });
  }

  hear({ kind, id, name, text, number }: Extract<Notice, { type: "line" }>, color?: string, muted = false): void {
    // A new name can carry a message too.
    if (muted && (kind === "said" || kind === "renamed")) return;
    if (number !== 0) {
      const line = `${id}/${number}`;
      if (this.said.includes(line)) return;
      this.said = [...this.said, line].slice(-maxLines);
    }
    if (kind === "said") this.add("said", text, name, color, id);
    else if (kind === "renamed") this.add("event", `is now ${name}`, text, color, id);
    else this.add("event", news[kind], name, color);
  }
}
