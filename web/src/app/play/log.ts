import { Store } from "../../sdk/store/store";
import type { LineKind } from "../../wasm/types";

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

  add(tone: Line["tone"], text: string, name = "", color?: string): void {
    const line = { key: this.written++, at: new Date(), tone, name, color, text };
    this.state.update({ lines: [...this.state.value.lines, line].slice(-maxLines) });
  }

  hear({ kind, name, text }: { kind: LineKind; name: string; text: string }, color: string | undefined): void {
    if (kind === "said") this.add("said", text, name, color);
    else if (kind === "renamed") this.add("event", `is now ${name}`, text, color);
    else this.add("event", news[kind], name, color);
  }
}
