import type { FailureCode } from "./failure";
import type { LinkListener, Seating, Transport } from "./link";

/** For tests: keeps all that a link says. */
export class FakeListener implements LinkListener {
  seating: Seating | undefined;
  transport: Transport | undefined;
  readonly packets: number[][] = [];
  readonly news: ("moving" | "restarted")[] = [];
  readonly failures: FailureCode[] = [];

  seated: LinkListener["seated"] = (seating) => Object.assign(this, { seating });
  routed: LinkListener["routed"] = (transport) => Object.assign(this, { transport });
  receive: LinkListener["receive"] = (channel, packet) => this.packets.push([channel, ...packet]);
  moving: LinkListener["moving"] = () => this.news.push("moving");
  restarted: LinkListener["restarted"] = () => this.news.push("restarted");
  paused: LinkListener["paused"] = () => undefined;
  failed: LinkListener["failed"] = ({ code }) => this.failures.push(code);
}
