/** What the network is needed for: the download that play waits for, a match's packets, or nothing. */
export type Traffic = "loading" | "playing" | "idle";

const lookEveryMs = 250;
/** How long the network must have been idle. A glance at the menu is no lull. */
export const settleMs = 2000;

/**
 * Says when a download that nobody waits for may use the network. None runs during play: on a slow link even a small
 * file holds snapshots up for a second.
 */
export class Pace {
  private idleMs = 0;

  constructor(
    private readonly traffic: () => Traffic,
    private readonly lifetime: AbortSignal,
  ) {}

  /** Resolves when a download may start. Like `rest`, it rejects once the lifetime is over. */
  async turn(): Promise<void> {
    while (!this.isIdle() || this.idleMs < settleMs) await this.rest(lookEveryMs);
  }

  /** Runs a download in its turn. One that has to give way is aborted, and run again in its next turn. */
  async run(download: (signal: AbortSignal) => Promise<void>): Promise<void> {
    for (;;) {
      await this.turn();
      const givingWay = new AbortController();
      const watch = setInterval(() => this.isIdle() || givingWay.abort(), lookEveryMs);
      try {
        return await download(givingWay.signal);
      } catch (error) {
        if (!givingWay.signal.aborted) throw error;
      } finally {
        clearInterval(watch);
      }
    }
  }

  async rest(ms: number): Promise<void> {
    this.lifetime.throwIfAborted();
    await new Promise<void>((resolve) => {
      const wake = () => {
        clearTimeout(timer);
        this.lifetime.removeEventListener("abort", wake);
        resolve();
      };
      const timer = setTimeout(wake, ms);
      this.lifetime.addEventListener("abort", wake);
    });
    this.idleMs += ms;
  }

  private isIdle(): boolean {
    const idle = !this.lifetime.aborted && this.traffic() === "idle";
    if (!idle) this.idleMs = 0;
    return idle;
  }
}
