import type { Checkpoint, Origin } from "./messages";

/** One tab's time as a room's host. */
export interface Term {
  /** One more than that of the host before. */
  epoch: number;
  /** By the clock that the tabs of a browser share. */
  since: number;
  tab: string;
  /** The seat token of whoever started the room. Each term passes it on to the next. */
  owner?: string;
}

export type ElectionMessage = { type: "seek" } | { type: "hosting" | "resigned"; term: Term; checkpoint?: Checkpoint };

export interface ElectionListener {
  post(message: ElectionMessage): void;
  /** This tab is the host now. */
  lead(origin: Origin): void;
  /** That tab is the host now, and this one is not. */
  follow(tab: string): void;
  /** No tab hosts the room, and this one has nothing to start it from. */
  vanished(): void;
}

/** How a tab enters the election. */
export interface ElectionSetup {
  /** How many beats to look for a host. */
  searchBeats: number;
  /** What to start if there is none, the epoch that it comes from, and whose it is. */
  origin?: Origin;
  epoch?: number;
  owner?: string;
}

/** A host broadcasts on every heartbeat. After this many missed ones it counts as dead. */
export const beatsToDoubt = 16;

/** Every two terms have an order, on which all tabs agree. Of one epoch the earlier wins, as it has been played on. */
function outranks(a: Term, b: Term): boolean {
  if (a.epoch !== b.epoch) return a.epoch > b.epoch;
  return a.since !== b.since ? a.since < b.since : a.tab < b.tab;
}

/**
 * Settles which tab hosts a room, with broadcasts alone. Any tab that misses the host claims the next epoch at once,
 * and gives way as soon as it hears of a better claim, so two are hosts for no longer than a message takes.
 */
export class Election {
  /** The highest-ranking term that this tab knows of. */
  term: Term | undefined;
  /** The newest checkpoint of that term, or else of the term before. */
  checkpoint: Checkpoint | undefined;
  private quietBeats = 0;
  private running = false;

  constructor(
    private readonly tab: string,
    private readonly setup: ElectionSetup,
    private readonly listener: ElectionListener,
  ) {}

  get leading(): boolean {
    return this.term?.tab === this.tab;
  }

  start(): void {
    if (this.setup.searchBeats === 0) this.claim();
    else this.listener.post({ type: "seek" });
  }

  beat(): void {
    if (!this.leading) {
      this.quietBeats++;
      if (this.quietBeats >= (this.term ? beatsToDoubt : this.setup.searchBeats)) this.claim();
    } else if (!this.running) {
      // Once the room runs, its checkpoints are the heartbeat, so a room that hangs is replaced.
      this.announce("hosting");
    }
  }

  hear(message: ElectionMessage): void {
    if (message.type === "seek" || (this.term && outranks(this.term, message.term))) {
      this.announce("hosting");
      return;
    }
    const news = !this.term || outranks(message.term, this.term);
    this.term = message.term;
    this.checkpoint = message.checkpoint ?? this.checkpoint;
    this.quietBeats = 0;
    if (message.type === "resigned") this.claim();
    else if (news) this.listener.follow(message.term.tab);
  }

  /** Takes each checkpoint of the room that this tab hosts. */
  saved(checkpoint: Checkpoint): void {
    this.checkpoint = checkpoint;
    this.running = true;
    this.announce("hosting");
  }

  /** Tells the other tabs that this one stops hosting, so that they need not wait for the timeout. */
  resign(): void {
    this.announce("resigned");
  }

  private claim(): void {
    const origin = this.checkpoint ? { checkpoints: [this.checkpoint] } : this.setup.origin;
    if (!origin) {
      this.listener.vanished();
      return;
    }
    const { epoch = 0, owner } = this.term ?? this.setup;
    this.term = { epoch: epoch + 1, since: Date.now(), tab: this.tab, owner };
    this.running = false;
    this.announce("hosting");
    this.listener.lead(origin);
  }

  private announce(type: "hosting" | "resigned"): void {
    if (this.term && this.leading) this.listener.post({ type, term: this.term, checkpoint: this.checkpoint });
  }
}
