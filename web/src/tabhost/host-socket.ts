/** The socket of a tab that hosts for friends, as in docs/internals/signalling.md. */

import type { SocketLike } from "../api";
import type { Failure, FailureCode, Refusal } from "../net/failure";
import type { Packet } from "../net/link";
import type { Notice, Pass, PathNegotiation } from "../net/signalling";
import { MessageSocket } from "../net/socket";
import type { Channel } from "../wasm/types";
import type { Applicant, Erase, MarkBatch, MatchResult, RoomSetup, RoomStatus, SavedOrigin } from "./messages";

export interface Placement {
  room: string;
  epoch: number;
  grant: string;
}

export interface Join extends Omit<Applicant, "name"> {
  type: "join";
  protocol?: number;
  name?: string;
  secret?: string;
  dial?: number;
  /** For this tab's end of that player's connection. */
  iceServers?: RTCIceServer[];
}

export type ToPlayer =
  | { type: "seated"; session?: number }
  | { type: "hangup" }
  | PathNegotiation
  | { type: "error"; code: FailureCode; message: string };

export type FromPlayer = PathNegotiation | { type: "tunnel"; session?: number } | { type: "hangup" };

export type RoomNews =
  | { type: "report"; status: RoomStatus }
  | { type: "checkpoint"; data: string; final: boolean; urgent: boolean }
  | { type: "result"; result: MatchResult }
  | MarkBatch
  | { type: "close"; code: Refusal; message: string };

export interface Hello {
  type: "hello";
  protocol: number;
  secret: string;
  running: Placement[];
  /** These four are those of the tab's own player. */
  name: string;
  token: string;
  browser?: string;
  ownerKey?: string;
}

export type FromHost = Hello | { type: "load" } | (RoomNews & Omit<Placement, "grant">) | (ToPlayer & { call: number });

/** The standing of the tab's own player, which changes when the owner changes the room. */
export interface Standing extends Pass {
  owner?: boolean;
}

export interface Welcome extends Standing {
  type: "welcome";
  rooms?: string[];
  /** What the tab's own player is seated with. */
  token: string;
  browser?: string;
}

export interface Open extends Placement, Omit<SavedOrigin, "checkpoints"> {
  type: "open";
  settings?: RoomSetup;
  checkpoints?: string[];
  marksKey?: string;
}

export type ToHost =
  | Welcome
  | Open
  | Notice
  | ({ type: "renewed" } & Standing)
  | { type: "recorded"; resultId: string; data?: string }
  | Erase
  | { type: "close" | "error"; code: Refusal | "moved"; message?: string }
  | ((Join | FromPlayer) & { call: number });

export interface HostSocketListener {
  message(message: ToHost): void;
  receive(call: number, channel: Channel, packet: Packet): void;
  closed(failure: Failure): void;
}

/** A frame's header: a big-endian 32-bit call id, and then a channel byte. */
const headerBytes = 5;

/** One checkpoint may be waiting. Behind more than that a snapshot would arrive stale. */
const snapshotBacklogBytes = 96 << 10;

export class HostSocket extends MessageSocket<FromHost, ToHost> {
  private readonly header = new DataView(new ArrayBuffer(headerBytes));

  constructor(socket: SocketLike, hello: FromHost, listener: HostSocketListener) {
    super(socket, {
      ...listener,
      opened: () => this.say(hello),
      frame: (frame) => {
        const channel = frame[headerBytes - 1];
        if (channel !== 0 && channel !== 1) return;
        listener.receive(new DataView(frame.buffer).getUint32(0), channel, frame.subarray(headerBytes));
      },
    });
  }

  /** Whether the send buffer is short enough for a snapshot or checkpoint to arrive before it is stale. */
  get clear(): boolean {
    return this.backlog <= snapshotBacklogBytes;
  }

  send(call: number, channel: Channel, packet: Packet): void {
    if (channel === 0 && !this.clear) return;
    this.header.setUint32(0, call);
    this.header.setUint8(headerBytes - 1, channel);
    this.sendFrame(new Uint8Array(this.header.buffer), packet);
  }
}
