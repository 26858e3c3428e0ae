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
  playlist?: (Pick<RoomSetup, "game" | "map" | "options"> & { minutes?: number })[];
  wait?: boolean;
}

/** The first of some checkpoints that restores. The other fields are as in the server's `open`. */
export interface SavedOrigin {
  checkpoints: Checkpoint[];
  newMatch?: boolean;
  sleptSeconds?: number;
}

export type Origin = { settings: RoomSetup } | SavedOrigin;

/** Someone who asks for a seat. */
export interface Applicant {
  token: string;
  name: string;
  /** The same for all who play in one browser. A kick bars it. */
  browser?: string;
  owner?: boolean;
  /** Asks the leaders of a locked room to let them in. */
  knock?: boolean;
  /** Asks for a seat that takes no place in the match. */
  watch?: boolean;
}

/** A finished match: `signalling.MatchResult` in Go describes it. What is zero, false or empty is left out. */
export interface MatchResult {
  id: string;
  game: string;
  map: string;
  lastedMs: number;
  agoMs?: number;
  teamScores?: number[];
  figures?: string[];
  players: PlayerResult[];
}

export interface PlayerResult {
  name: string;
  pupil?: string;
  bot?: boolean;
  left?: boolean;
  team?: number;
  place: number;
  score?: number;
  kills?: number;
  deaths?: number;
  figures?: number[];
}

/** A `wire.MarkBatch` in base64. The room reports it again until it is recorded. */
export interface MarkBatch {
  type: "marks";
  resultId: string;
  data: string;
}

/** The pupils whom the owner has deleted: `wire.Erasures` in Go describes it. */
export interface Erase {
  type: "erase";
  erasures: { count: number; pupils: string[] };
}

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
  /** Those of `players` who only watch. */
  watchers?: number;
  capacity: number;
  locked: boolean;
  /** Marks those who must not be asked to host. */
  kicked?: string;
  /** The first few people present, a line each. */
  names?: string;
  /** Counts the erasures that the room has obeyed. */
  erased?: number;
}

export interface Start {
  type: "start";
  module: WebAssembly.Module;
  origin: Origin;
  limits: Limits;
}

export type Order =
  | ({ type: "admit"; guest: number } & Applicant)
  /** Says afresh whether a guest that was admitted holds the owner's key. */
  | { type: "owner"; guest: number; owner: boolean }
  /** A friend's socket, and then what it says. `socket` is the guest that joined. */
  | ({ type: "join"; guest: number; protocol: number; secret: string; dial: number } & Applicant)
  | { type: "tunnel"; guest: number; session: number }
  | { type: "offer"; guest: number; socket: number; path: number }
  | { type: "packet"; guest: number; channel: Channel; packet: Packet }
  | { type: "release"; guest: number }
  | { type: "pause"; wanted: boolean }
  /** The room keeps each result until it is recorded, and reports those again when asked. */
  | { type: "recorded"; resultId: string }
  | { type: "resendResults" }
  /** Without this, a room keeps no marks. */
  | { type: "keepMarks"; key: string }
  /** A `wire.Recalled`, which comes before its batch is recorded. */
  | { type: "recall"; recalled: Uint8Array }
  | Erase
  | { type: "handOver" };

/** The Worker posts them in arrays. */
export type Report =
  | { type: "packet"; guest: number; channel: Channel; packet: Packet }
  | { type: "seated"; guest: number; session?: number }
  | { type: "ended"; guest: number; code: FailureCode; message: string }
  | { type: "status"; status: RoomStatus }
  /** An urgent one is to be stored, or sent to the server, at once. */
  | { type: "checkpoint"; checkpoint: Checkpoint; urgent: boolean }
  /** A room that is restored while a result is up reports it again, under the same id. */
  | { type: "result"; result: MatchResult }
  | MarkBatch
  | { type: "paused"; paused: boolean }
  /** These two are the last. */
  | { type: "handedOver" }
  | { type: "failed"; code: FailureCode; detail: string };
