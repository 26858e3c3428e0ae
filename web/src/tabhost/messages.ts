/** What passes between the page and the Worker that runs its room. */

import type { FailureCode } from "../net/failure";
import type { Packet } from "../net/link";
import type { Channel } from "../wasm/types";

/** The Worker saves the room this often. It is also the heartbeat of a page whose own timers are throttled. */
export const pulseMs = 250;

export type Checkpoint = Uint8Array<ArrayBuffer>;

/** What a new room is to play. Whatever is left out is the default. */
export interface RoomSetup {
  game?: string;
  map?: string;
  bots?: number;
  seed?: number;
  options?: Record<string, number>;
}

/** A new room, or the first of some checkpoints that restores. */
export type Origin = { settings: RoomSetup } | { checkpoints: Checkpoint[] };

export interface Limits {
  /** The least ticks between two snapshots. */
  snapshotEvery: number;
  maxPeople: number;
}

export interface RoomStatus {
  game: string;
  map: string;
  players: number;
  seats: number;
  capacity: number;
  locked: boolean;
  /** Marks those who must not be asked to host. */
  kicked?: string;
}

export interface Start {
  type: "start";
  module: WebAssembly.Module;
  origin: Origin;
  limits: Limits;
}

export type Order =
  | { type: "admit"; guest: number; token: string; name: string }
  /** A friend's socket, and then what it says. `socket` is the guest that joined. */
  | { type: "join"; guest: number; protocol: number; token: string; secret: string; dial: number; name: string }
  | { type: "tunnel"; guest: number; session: number }
  | { type: "offer"; guest: number; socket: number; path: number }
  | { type: "packet"; guest: number; channel: Channel; packet: Packet }
  | { type: "release"; guest: number }
  | { type: "pause"; wanted: boolean }
  | { type: "handOver" };

/** The Worker posts them in arrays. */
export type Report =
  | { type: "packet"; guest: number; channel: Channel; packet: Packet }
  | { type: "seated"; guest: number; session?: number }
  | { type: "ended"; guest: number; code: FailureCode; message: string }
  | { type: "status"; status: RoomStatus }
  | { type: "checkpoint"; checkpoint: Checkpoint }
  | { type: "paused"; paused: boolean }
  /** These two are the last. */
  | { type: "handedOver" }
  | { type: "failed"; code: FailureCode; detail: string };
