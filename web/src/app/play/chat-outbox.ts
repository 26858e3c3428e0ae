import { fieldsOf, type GetStorage, Saved } from "../../sdk/store/saved";
import { Store } from "../../sdk/store/store";
import type { Notice } from "../../wasm/types";

/** The most lines that are held, waiting and returned together. */
export const maxHeldLines = 5;
/** A host takes a line this often from somebody who has been chatting too fast. */
export const repeatMs = 2000;

export interface OutgoingLine {
  /** Random, so that nobody else's line passes for its echo. Never 0. */
  number: number;
  text: string;
}

export interface OutboxState {
  /** Lines that the host has yet to say, oldest first. */
  waiting: readonly OutgoingLine[];
  /** Why they wait, once that is for longer than a round trip. */
  delay: "connection" | "rate" | undefined;
  /** Lines that the host will not take, for the chat box to offer again. */
  returned: readonly string[];
}

export interface OutboxParts {
  code: string;
  storage: GetStorage;
  /** Reports whether there was a host to send to. */
  send(line: OutgoingLine): boolean;
}

/**
 * Keeps each of the player's chat lines until it comes back from a host, through reconnections, moves and reloads.
 * One line is in flight at a time, and is repeated until it is answered. Each reader's `Log` drops a repeat.
 */
export class ChatOutbox {
  readonly state: Store<OutboxState>;
  private readonly saved: Saved;
  private repeat: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly parts: OutboxParts) {
    this.saved = new Saved(parts.storage, "volley.chat", 1);
    this.state = new Store<OutboxState>({ waiting: this.recall(), delay: undefined, returned: [] });
  }

  /** Reports whether there was room for the line. */
  say(text: string): boolean {
    const { waiting, returned } = this.state.value;
    if (waiting.length + returned.length >= maxHeldLines) return false;
    this.setWaiting([...waiting, { number: 1 + Math.floor(Math.random() * (2 ** 31 - 1)), text }]);
    this.resume();
    return true;
  }

  /** Sends the oldest line, unless that is in flight. Call it when a host can be reached again. */
  resume(): void {
    if (this.repeat === undefined) this.transmit();
  }

  /** Takes the number of any line that the host has said. */
  heard(number: number): void {
    if (number === this.state.value.waiting[0]?.number) this.advance();
  }

  /** Takes any refusal, and gives what the log is to say of it: nothing, if the line only has to wait. */
  refused({ text, line, passing }: Omit<Extract<Notice, { type: "refused" }>, "type">): string | undefined {
    const reason = text.charAt(0).toUpperCase() + text.slice(1);
    if (line === 0) return reason;
    const { waiting, returned } = this.state.value;
    const [oldest] = waiting;
    if (line !== oldest?.number) return undefined;
    if (passing) {
      this.state.update({ delay: "rate" });
      return undefined;
    }
    this.state.update({ returned: [...returned, oldest.text] });
    this.advance();
    return `${reason}. Your line is back in the chat box.`;
  }

  /** Gives up the oldest returned line, if there is one. */
  takeReturned(): string | undefined {
    const [oldest, ...returned] = this.state.value.returned;
    if (oldest !== undefined) this.state.update({ returned });
    return oldest;
  }

  /** Stops sending. What waits stays stored for the next session in this room. */
  close(): void {
    clearTimeout(this.repeat);
    this.repeat = undefined;
  }

  /** Drops what waits, as the player has left the room. */
  discard(): void {
    if (this.state.value.waiting.length > 0) this.setWaiting([]);
  }

  private advance(): void {
    const waiting = this.state.value.waiting.slice(1);
    this.setWaiting(waiting);
    if (waiting.length === 0) this.state.update({ delay: undefined });
    this.transmit();
  }

  private transmit(): void {
    this.close();
    const [oldest] = this.state.value.waiting;
    if (!oldest) return;
    this.repeat = setTimeout(() => {
      this.state.update({ delay: this.state.value.delay ?? "connection" });
      this.transmit();
    }, repeatMs);
    const sent = this.parts.send(oldest);
    if (sent) return;
    this.close();
    this.state.update({ delay: "connection" });
  }

  private setWaiting(waiting: readonly OutgoingLine[]): void {
    this.saved.write(waiting.length > 0 ? { code: this.parts.code, lines: waiting } : {});
    this.state.update({ waiting });
  }

  private recall(): OutgoingLine[] {
    const { code, lines } = this.saved.read();
    if (code !== this.parts.code || !Array.isArray(lines)) return [];
    return lines.slice(0, maxHeldLines).flatMap((line) => {
      const { number, text } = fieldsOf(line);
      const numbered = typeof number === "number" && number > 0 && (number | 0) === number;
      return numbered && typeof text === "string" ? [{ number, text }] : [];
    });
  }
}
