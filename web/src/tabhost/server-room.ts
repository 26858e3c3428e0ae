import type { EarlySocket } from "../net/early-socket";
import type { Connector, Link, LinkListener } from "../net/link";
import { openSocket } from "../net/rooms";
import { type Caller, ServerLink } from "../net/server-link";
import { HostingSession } from "./hosting-session";
import type { Engine } from "./room-host";

export interface ServerParts {
  server: string;
  code: string;
  /** Given with a room that was made for this tab to host. */
  secret?: string;
  caller: Omit<Caller, "open" | "askedToHost">;
  engine: Engine;
  early: EarlySocket;
}

/** A room that the signalling server knows. This tab plays in it, and also hosts it when the server asks. */
export class ServerRoom implements Connector {
  private hosting: HostingSession | undefined;
  private canHost: boolean;

  constructor(private readonly parts: ServerParts) {
    // Someone who has limited their own route has a network that would serve guests badly.
    this.canHost = typeof Worker === "function" && !parts.caller.transport;
    if (parts.secret) this.host(parts.secret);
  }

  dial(listener: LinkListener): Link {
    if (this.hosting) return this.hosting.dial(listener);
    const { early, code, caller } = this.parts;
    const asPlayer: Caller = {
      ...caller,
      open: () => early.take(code),
      identity: () => ({ ...caller.identity(), canHost: this.canHost }),
      askedToHost: (secret) => this.host(secret),
    };
    return new ServerLink(asPlayer, listener);
  }

  reintroduce(): void {
    this.hosting?.reintroduce();
  }

  suspend(): void {
    this.hosting?.quit();
    this.hosting = undefined;
  }

  close(): void {
    void this.hosting?.handOver();
    this.hosting = undefined;
  }

  private host(secret: string): void {
    const { server, code, caller, engine } = this.parts;
    this.hosting = new HostingSession({
      open: () => openSocket(server, code, "host"),
      secret,
      engine,
      caller,
      over: (unfit) => {
        this.hosting = undefined;
        this.canHost &&= !unfit;
      },
    });
  }
}
