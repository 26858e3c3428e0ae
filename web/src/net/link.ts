/** What carries the game's packets. Play depends on this file and on no particular carrier. */
import type { Channel } from "../wasm/types";
import type { Failure } from "./failure";

export type Transport = "direct" | "relay" | "websocket" | "local";

/** A packet is lent for the length of a call. Whoever needs it for longer makes a copy. */
export type Packet = Uint8Array<ArrayBuffer>;

/** Who runs a room: a host node, another player's tab, this tab for friends, or this browser with no server. */
export type HostKind = "node" | "player" | "you" | "browser";

export interface Seating {
  /** Empty for a room that no link leads to. */
  invite: string;
  host: HostKind;
}

export interface LinkListener {
  /** The player has been given a place. */
  seated(seating: Seating): void;
  /** Packets can flow. It comes again when the route changes. `stuck` is for a WebSocket that is not just for a moment. */
  routed(transport: Transport, stuck?: boolean): void;
  /** The room is between hosts, and the link waits for the next. */
  moving(): void;
  /** The packets that follow are from a host that knows nothing of those before. */
  restarted(): void;
  receive(channel: Channel, packet: Packet): void;
  /** The room's clock has stopped, and with it the snapshots, or has started again. */
  paused(paused: boolean): void;
  /** The link is over, and says nothing more. */
  failed(failure: Failure): void;
}

/** One connection to a room's host, from its first attempt to its end. */
export interface Link {
  send(channel: Channel, packet: Packet): void;
  /** Only a link that recovers by itself has this: from a dead path, a lost session or a move of the room. */
  networkChanged?(): void;
  /** Asks a room in this tab to stand still for as long as nobody else is in it. */
  wantPause?(wanted: boolean): void;
  /** Ends the link without telling its listener. */
  close(): void;
}

/** It tells the listener nothing before it has returned. */
export type Dial = (listener: LinkListener) => Link;

/** Where a room is found, for the length of one stay. If it comes to host the room, it outlives each link. */
export interface Connector {
  dial: Dial;
  /** The page is going away and cannot wait. If it comes back, it dials again. */
  suspend(): void;
  /** The player's identity has changed. A connector that hosts the room tells the server so. */
  reintroduce?(): void;
  /** The stay is over: any room that runs here is handed on. */
  close(): void;
}
