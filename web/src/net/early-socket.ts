import type { SocketLike } from "../api";

const open = 1;
/** The server gives a socket 20 s to send its join, so one that waits for a slow download is replaced well before. */
const renewAfterMs = 10_000;
/** A hidden page's timers may be late. */
const usableForMs = 15_000;

/**
 * Opens a player's socket while the core downloads, so that the handshake is over when the join can be sent.
 * It sends nothing, so the room knows nothing of a player who cannot play yet.
 */
export class EarlySocket {
  private waiting: { code: string; socket: SocketLike; dialledAt: number } | undefined;
  private renewal: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly openTo: (code: string) => SocketLike) {}

  dial(code: string): void {
    if (this.waiting?.code === code) return;
    this.close();
    try {
      this.waiting = { code, socket: this.openTo(code), dialledAt: Date.now() };
    } catch {
      // `take` tries again, and its caller says why that fails.
      return;
    }
    this.renewal = setTimeout(() => {
      this.close();
      this.dial(code);
    }, renewAfterMs);
  }

  /** The socket that waits, if it is still good for that room, and otherwise a new one. It is the caller's to close. */
  take(code: string): SocketLike {
    const { waiting } = this;
    const good =
      waiting?.code === code && waiting.socket.readyState <= open && Date.now() - waiting.dialledAt < usableForMs;
    if (good) this.waiting = undefined;
    this.close();
    return good ? waiting.socket : this.openTo(code);
  }

  close(): void {
    clearTimeout(this.renewal);
    this.waiting?.socket.close();
    this.waiting = undefined;
  }
}
