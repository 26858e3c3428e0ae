/** The types of the page's public API. They ship in the npm package, so this file imports nothing but plain types. */

import type { FailureCode } from "./net/failure";
import type { Transport } from "./net/link";
import type { FrameView, Member, Point } from "./sdk/frame";

export type { FailureCode, FrameView, Member, Point, Transport };

/** Puts the game into an element's open shadow root. It fills the element, and follows its size. */
export type Mount = (element: HTMLElement, options?: MountOptions) => Handle;

export interface MountOptions {
  /**
   * The signalling server's URL, with its sub-path if it has one. The default is the server that the code came from.
   * Without one, or with null, there is play alone and between tabs, and no request is made.
   */
  server?: string | null;
  /** A room's code. The player is asked before joining, unless `name` is given or this tab has a seat there. */
  room?: string;
  name?: string;
  /** Watches `room` at once, and takes no place in its match. */
  watch?: boolean;
  /** Keeps the room's code off a watcher's screen, as for a stream. */
  hideCode?: boolean;
  /** With no `room`, makes a private room of this game at once. */
  game?: string;
  /** Runs that room in this tab, with no server. */
  offline?: boolean;
  /** Carries the game's packets to a host, in place of the server and WebRTC. */
  socket?: SocketLike | ((room: string) => SocketLike);
  quality?: "auto" | "low" | "medium" | "high";
  /** Rules out the better routes. */
  transport?: "relay" | "websocket";
  /** Added to the round trip. */
  lagMs?: number;
  /** Added in each direction. */
  lossPercent?: number;
}

/** The part of a WebSocket that the game uses. */
export interface SocketLike {
  readonly readyState: number;
  /** Where it is given, inputs are dropped rather than queued behind a backlog. */
  readonly bufferedAmount?: number;
  binaryType: string;
  send(data: string | Uint8Array<ArrayBuffer>): void;
  close(): void;
  addEventListener(type: "open" | "close" | "error", listener: () => void): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
}

/** One thing that a frame drew. */
export interface Sighting {
  kind: number;
  slot: number;
  /** The first four fields of the kind's layout. */
  values: number[];
}

export interface Player extends Member {
  /** The evening's, from 0. Bots take none. */
  points: number;
  /** Of the feet, as drawn now, or null when not in view. */
  position: Point | null;
  yaw: number | null;
}

/** Outside a room the names are null and the numbers 0. */
export interface Stats {
  room: string | null;
  game: string | null;
  /** What is on the screen. All else that the handle reports is of the live game. */
  view: FrameView;
  transport: Transport | null;
  tick: number;
  rttMs: number;
  drawnBehindMs: number;
  stalenessMs: number;
  loss: number;
  mispredictions: number;
  snapshots: number;
  bytesIn: number;
  bytesOut: number;
  fps: number;
  drawCalls: number;
}

export interface Events {
  /** The host has answered. Reconnections do not repeat it. */
  open: { room: string };
  /** The player has left the room, or has failed to join it. */
  close: { room: string; reason: FailureCode | "left" };
  roster: Player[];
}

/** What `mount` returns. */
export interface Handle {
  players(): Player[];
  /** Everything that the last frame drew, by the kinds of the game's generated layouts. */
  poses(): Sighting[];
  stats(): Stats;
  /** Returns the function that stops listening. */
  on<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): () => void;
  /** Leaves the room and frees everything. It is safe to call twice. */
  destroy(): void;
}
