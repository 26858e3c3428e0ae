/** What crosses between the page and the Go core. Times are in ms of `performance.now()`. */
import type { Emote } from "../generated/bridge";
import type { Controls, LessonPreview, Member, Piece, Point, Records, Request } from "../sdk/frame";
import type { Class, Lesson, Register } from "./class";
import type { Evening, Poll, Result, Table } from "./evening";
import type { CoreFrame, Recording } from "./replay";

/** The id of a data channel: 0 is unordered and unreliable, 1 is ordered and reliable. */
export type Channel = 0 | 1;

/** What the leader has set. */
export interface RoomSettings {
  locked: boolean;
  /** Whether touch and gamepad get aim assist. */
  aimAssist: boolean;
  /** Whether everyone may chat. The leader always may. */
  chat: boolean;
  /** The size that bots fill the room to. */
  bots: number;
  botSkill: number;
  /** The most people that the room takes. */
  limit: number;
  /** The match has no end of its own, so a next game gives it one last minute. */
  endless: boolean;
  /** The game's options, as the next restart will use them. */
  options: Record<string, number>;
  /** What those options would have a quiz ask. It is empty in any other game. */
  preview?: LessonPreview;
}

/** `said` has the words in `text`; `renamed` has the former name there. */
export type LineKind = "said" | "joined" | "left" | "dropped" | "returned" | "renamed" | "kicked" | "leads";

/**
 * `replaced`: the seat was opened elsewhere. `invalid`: one side sent what the other cannot read. `moved`: the room
 * goes on under another host. `download`: the code of the host's game could not be fetched. `version`: the host
 * runs another build of the game.
 */
export type CloseReason =
  "left" | "kicked" | "replaced" | "silent" | "invalid" | "ended" | "failed" | "moved" | "download" | "version";

export type Notice =
  /**
   * Sent on joining and on every switch or restart. `scenery()` is now its map. `began` is the match's first tick,
   * which tells a restart from a return to the same match. `round` counts restarts, and wraps.
   * `teams` is 0 when all play for themselves. `questions` are the texts of a quiz's own list.
   */
  | {
      type: "start";
      game: string;
      map: string;
      seed: string;
      began: number;
      round: number;
      teams: number;
      questions?: string[];
    }
  /** The host has begun a game that this core does not hold. Its `start` follows once another core has come. */
  | { type: "foreign"; game: string }
  /** Everyone, in the host's scoreboard order. */
  | { type: "roster"; members: Member[] }
  /** The player's own statistics, after each `start` and as they change. `client.Tally` in Go describes the fields. */
  | { type: "tally"; game: string; match: string; counts: Record<string, number> }
  | { type: "settings"; settings: RoomSettings }
  /** `number` is the one that a said line was sent with, or 0. */
  | { type: "line"; kind: LineKind; id: number; name: string; text: string; number: number }
  /**
   * The host turned a request down. The text is for the player. `line` is the number of a refused chat line, or 0,
   * and `passing` says that the host will take that line a moment later.
   */
  | { type: "refused"; text: string; line: number; passing: boolean }
  | { type: "emote"; id: number; emote: keyof typeof Emote }
  /** A spot that a member has marked for their team. */
  | { type: "ping"; id: number; at: Point }
  /** Only for a leader, who gets every list on taking the lead or connecting, and then each when it changes. */
  | { type: "people"; list: "knocking" | "kicked" | "helpers"; people: { id: number; name: string }[] }
  | { type: "evening"; evening: Evening }
  | { type: "poll"; poll: Poll }
  | { type: "table"; table: Table }
  | { type: "result"; result: Result }
  /** `wire.Pass` in Go describes it. */
  | { type: "pass"; pass: string }
  | { type: "class"; class: Class }
  | { type: "lesson"; lesson: Lesson }
  | { type: "register"; register: Register }
  /** The offer of the match that has ended. Null takes it back, as does a `start`. */
  | { type: "replay"; replay: Recording | null }
  /** The player has a kill cam, which the clip `death` plays again. */
  | { type: "death"; killer: number }
  /** The host is about to end the connection. */
  | { type: "closed"; reason: CloseReason };

/** The link as the client measures it. The core reuses one object. */
export interface NetStats {
  /** The tick of the newest snapshot. */
  readonly tick: number;
  readonly rttMs: number;
  /** How far others are drawn behind the host, beyond the one-way delay. */
  readonly drawnBehindMs: number;
  /** The estimated age of the newest snapshot held. */
  readonly stalenessMs: number;
  /** The share of snapshots lost lately, from 0 to 1. */
  readonly loss: number;
  /** Totals since the connection opened. */
  readonly mispredictions: number;
  readonly snapshots: number;
  readonly bytesIn: number;
  readonly bytesOut: number;
}

/** The parts of the netcode that the net lab can turn off. */
export interface Techniques {
  prediction: boolean;
  interpolation: boolean;
  lagCompensation: boolean;
}

/** Where the core's output goes. Both are called after the core has returned, so they may call it. */
export interface CoreListener {
  /** The bytes are only lent: the next message overwrites them. */
  send(channel: Channel, message: Uint8Array<ArrayBuffer>): void;
  notice(notice: Notice): void;
}

/**
 * What a session asks of the page: `session.Driver` in Go describes each. Routes are bits of the generated `Route`.
 * Bytes are only lent, for the length of the call.
 */
export interface SessionDriver {
  dial(): void;
  cancelDial(): void;
  tunnel(session: number): void;
  report(hearing: boolean): void;
  openPeer(path: number, routes: number): void;
  closePeer(path: number): void;
  send(path: number, channel: Channel, frame: Uint8Array<ArrayBuffer>): void;
  begin(): void;
  deliver(channel: Channel, message: Uint8Array<ArrayBuffer>): void;
  changed(state: { route: number; stuck: boolean; moving: boolean }): void;
  fail(code: string): void;
}

/** A player's end of the connection to a host: `session.Player` in Go describes each method. It keeps its own time. */
export interface PlayerSession {
  /** Dials. */
  start(allowedRoutes: number): void;
  send(channel: Channel, message: Uint8Array): void;
  receive(path: number, channel: Channel, frame: Uint8Array): void;
  socketOpened(): void;
  dialFailed(): void;
  socketClosed(code: string): void;
  seated(session: number, offeredRoutes: number): void;
  moved(): void;
  asked(): void;
  noted(): void;
  peerOpened(path: number, route: number): void;
  peerClosed(path: number): void;
  networkChanged(): void;
  /** It says goodbye, and ignores every later call. */
  close(): void;
}

/** A chat line goes to the host with a number, under which it is answered. */
export type HostRequest = Request | { verb: "say"; text: string; value: number };

/** One instance of the Go core. */
export interface Core {
  /** The core holds one session at a time. `reset` leaves it alone. */
  newSession(driver: SessionDriver): PlayerSession;
  /** Forgets the connection, ready for a new one. */
  reset(): void;
  receive(channel: Channel, message: Uint8Array, now: number): void;
  /** Runs and sends the inputs that are due. Call it before each draw, and after each receive while hidden. */
  advance(now: number, controls: Controls): void;
  draw(now: number): CoreFrame;
  /** The poses of the live match, while `draw` shows a replay. */
  peek(now: number): Records;
  /** `ReplayOrders` is the typed way to call it. */
  replay(order: number, value: number): boolean;
  request(request: HostRequest): void;
  scenery(): Piece[];
  stats(now: number): NetStats;
  setTechniques(techniques: Techniques): void;
}
