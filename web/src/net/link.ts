/** What carries the game's packets. Play depends on this file and on no particular carrier. */
import type { Channel } from "../core/types";
import type { Failure } from "./failure";

export type Transport = "direct" | "relay" | "websocket" | "local";

export type Packet = Uint8Array<ArrayBuffer>;

export interface LinkListener {
  /** The server has given the player a place. */
  seated(invite: string): void;
  /** Packets can flow. It comes again when the route changes. */
  routed(transport: Transport): void;
  receive(channel: Channel, packet: Packet): void;
  /** The link is over, and says nothing more. */
  failed(failure: Failure): void;
}

/** One connection to a room's host, from its first attempt to its end. */
export interface Link {
  send(channel: Channel, packet: Packet): void;
  /** Looks for a new route without ending the connection. */
  reroute(): void;
  /** Ends the link without telling its listener. */
  close(): void;
}

export type Dial = (listener: LinkListener) => Link;
