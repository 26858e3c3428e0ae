/** What the network is needed for: the download that play waits for, a match's packets, or nothing. */
export type Traffic = "loading" | "playing" | "idle";

const lookEveryMs = 250;
/** How long the traffic must have stayed as it is. A glance at the menu is no lull, and nor is the start of a match. */
export const settleMs: Readonly<Record<Traffic, number>> = { loading: Infinity, playing: 15_000, idle: 2000 };
/** The gap between two small files during play. */
export const gapMs = 1000;

/** Says when a download that nobody waits for may use the network. A large one never runs during play. */
export class Pace {
  private last: Traffic = "loading";
  private steadyMs = 0;

  constructor(
    private readonly traffic: () => Traffic,
    private readonly lifetime: AbortSignal,
  ) {}

  /** Resolves when a download may start. Like `rest`, it rejects once the lifetime is over. */
  async turn(large: boolean): Promise<void> {
    if (this.last === "playing") await this.rest(gapMs);
    while (!this.allows(large) || this.steadyMs < settleMs[this.last]) await this.rest(lookEveryMs);
  }

  /** Runs a download in its turn. One that has to give way is aborted, and run again in its next turn. */
  async run(large: boolean, download: (signal: AbortSignal) => Promise<void>): Promise<void> {
    for (;;) {
      await this.turn(large);
      const givingWay = new AbortController();
      const watch = setInterval(() => this.allows(large) || givingWay.abort(), lookEveryMs);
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
    this.steadyMs += ms;
  }

  private allows(large: boolean): boolean {
    const now = this.lifetime.aborted ? "loading" : this.traffic();
    if (now !== this.last) this.steadyMs = 0;
    this.last = now;
    return now === "idle" || (now === "playing" && !large);
  }
}
