/** The game's packets between two tabs. A line is one connection, named by the tab that dials. */

import { Failure, type FailureCode } from "../net/failure";
import type { Link, LinkListener, Packet, Seating } from "../net/link";
import { newToken } from "../net/token";
import type { Channel } from "../wasm/types";
import type { Applicant } from "./messages";
import type { Guest, RoomHost } from "./room-host";

export type TabLinkMessage = { line: string } & (
  | { type: "join"; host: string; applicant: Applicant }
  | { type: "up" | "down"; channel: Channel; packet: Packet }
  | { type: "seated" | "hangup" }
  | { type: "ended"; code: FailureCode }
);

type Post = (message: TabLinkMessage) => void;

export const offlineSeating: Seating = { invite: "", host: "browser" };

/** A guest tab's link to the tab that hosts. */
export class TabLink implements Link {
  private readonly line = newToken();
  private open = true;

  constructor(
    private readonly post: Post,
    host: string,
    applicant: Applicant,
    private readonly listener: LinkListener,
  ) {
    post({ type: "join", line: this.line, host, applicant });
  }

  hear(message: TabLinkMessage): void {
    if (!this.open || message.line !== this.line) return;
    if (message.type === "down") {
      this.listener.receive(message.channel, message.packet);
    } else if (message.type === "seated") {
      this.listener.seated(offlineSeating);
      this.listener.routed("local");
    } else if (message.type === "ended") {
      this.listener.failed(new Failure(message.code));
    }
  }

  send(channel: Channel, packet: Packet): void {
    this.post({ type: "up", line: this.line, channel, packet: packet.slice() });
  }

  close(): void {
    this.open = false;
    this.post({ type: "hangup", line: this.line });
  }
}

/** The hosting tab's side of the links from all its guest tabs. */
export class TabLinkServer {
  private readonly guests = new Map<string, Guest>();

  constructor(
    private readonly post: Post,
    private readonly tab: string,
    readonly room: RoomHost,
  ) {}

  hear(message: TabLinkMessage): void {
    const { line } = message;
    if (message.type === "join" && message.host === this.tab) {
      this.guests.set(line, this.admit(line, message.applicant));
    } else if (message.type === "up") {
      this.guests.get(line)?.send(message.channel, message.packet);
    } else if (message.type === "hangup") {
      this.guests.get(line)?.release();
      this.guests.delete(line);
    }
  }

  private admit(line: string, applicant: Applicant): Guest {
    return this.room.admit(applicant, {
      seated: () => this.post({ type: "seated", line }),
      receive: (channel, packet) => this.post({ type: "down", line, channel, packet }),
      ended: ({ code }) => {
        this.guests.delete(line);
        this.post({ type: "ended", line, code });
      },
    });
  }
}
