import type { Channel } from "../wasm/types";
import type { Packet } from "./link";

/** What the net lab adds to the real link. */
export interface LinkConditions {
  /** Added to the round trip, half in each direction. */
  lagMs: number;
  /** The share of unreliable packets dropped in each direction. */
  lossPercent: number;
}

/** Beyond this many waiting packets the oldest goes early. */
const maxWaiting = 512;

/** One direction of a link, made worse on purpose. It keeps packets in order, even as the lag changes. */
export class Impairment {
  private readonly waiting: { due: number; channel: Channel; packet: Packet }[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly conditions: () => LinkConditions,
    private readonly deliver: (channel: Channel, packet: Packet) => void,
  ) {}

  pass(channel: Channel, packet: Packet): void {
    const { lagMs, lossPercent } = this.conditions();
    if (channel === 0 && lossPercent > 0 && Math.random() * 100 < lossPercent) return;
    if (lagMs === 0 && this.waiting.length === 0) {
      this.deliver(channel, packet);
      return;
    }
    this.waiting.push({ due: performance.now() + lagMs / 2, channel, packet: packet.slice() });
    this.release();
  }

  clear(): void {
    clearTimeout(this.timer);
    this.waiting.length = 0;
  }

  private release(): void {
    clearTimeout(this.timer);
    for (let next = this.waiting[0]; next; next = this.waiting[0]) {
      const wait = next.due - performance.now();
      if (wait > 0 && this.waiting.length <= maxWaiting) {
        this.timer = setTimeout(() => this.release(), Math.ceil(wait));
        return;
      }
      this.waiting.shift();
      this.deliver(next.channel, next.packet);
    }
  }
}
