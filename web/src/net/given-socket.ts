import type { MountOptions } from "../api";
import type { Connector, Link, LinkListener } from "./link";
import { type Caller, ServerLink } from "./server-link";

/** One socket is good for one connection. A function is asked for another after each drop. */
export type SocketSource = NonNullable<MountOptions["socket"]>;

/**
 * A room at the other end of the embedding page's own socket. That end sees a player's socket that asks for the
 * tunnel, as in docs/internals/signalling.md, so it need only pass the frames on to a signalling server.
 */
export class GivenSocket implements Connector {
  constructor(
    private readonly source: SocketSource,
    private readonly code: string,
    private readonly caller: Omit<Caller, "open" | "transport">,
  ) {}

  dial(listener: LinkListener): Link {
    const { source } = this;
    const soleSocket = typeof source !== "function";
    const open = () => (soleSocket ? source : source(this.code));
    return new ServerLink({ ...this.caller, open, soleSocket, transport: "websocket" }, listener);
  }

  suspend(): void {}

  close(): void {}
}
