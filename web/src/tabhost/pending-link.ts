import type { Failure } from "../net/failure";
import type { Dial, Link, LinkListener, Packet } from "../net/link";
import type { Channel } from "../wasm/types";

/** A link that waits for a host to be known, and that its connector can end when the host changes. */
export class PendingLink implements Link {
  private link: Link | undefined;
  private over = false;

  constructor(private readonly listener: LinkListener) {}

  /** Goes on to the host, unless it has already. */
  connect(dial: Dial): void {
    if (!this.over) this.link ??= dial(this.listener);
  }

  get connected(): boolean {
    return this.link !== undefined;
  }

  fail(failure: Failure): void {
    if (this.over) return;
    this.close();
    this.listener.failed(failure);
  }

  send(channel: Channel, packet: Packet): void {
    this.link?.send(channel, packet);
  }

  wantPause(wanted: boolean): void {
    this.link?.wantPause?.(wanted);
  }

  close(): void {
    this.over = true;
    this.link?.close();
    this.link = undefined;
  }
}
