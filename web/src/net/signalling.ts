import type { SocketLike } from "../api";
import type { Channel } from "../wasm/types";
import type { Refusal } from "./failure";
import type { Packet } from "./link";
import { MessageSocket, type SocketListener } from "./socket";

/** How a player is known to the signalling server. */
export interface Identity {
  token: string;
  /** The same for everyone who uses this browser, so that a kick holds for all of them. */
  browser?: string;
  /** Proves that the token has had a seat, and stands for the room's password and invitation. */
  ticket?: string;
  ownerKey?: string;
  /** Asks the leader of a locked room to be let in. */
  knock?: boolean;
  /** Asks for a seat that takes no place in the match. */
  watch?: boolean;
  canHost?: boolean;
}

/** What the server gives with a seat, and again after each change by the room's owner. The invite may have a new code. */
export interface Pass {
  ticket: string;
  invite: string;
}

/** The operator's warning of a restart. Its times count from its arrival. */
export interface RestartNotice {
  inSeconds: number;
  showSeconds: number;
  text?: string;
}

/** One with no restart takes the last down. */
export interface Notice {
  type: "notice";
  restart?: RestartNotice;
}

export type Negotiation =
  { type: "offer" | "answer"; sdp: string } | { type: "candidate"; candidate: RTCIceCandidateInit };

/** A step of the negotiation of one of a session's peer connections. */
export type PathNegotiation = Negotiation & { path: number };

export interface Join extends Identity {
  type: "join";
  protocol: number;
  name: string;
  password: string;
  /** Binds the player's sockets to one session. `dial` counts them. */
  secret: string;
  dial: number;
  epoch?: number;
}

export type Upward = Join | PathNegotiation | { type: "tunnel"; session: number } | { type: "hearing" | "silence" };

export interface Seated {
  type: "seated";
  session?: number;
  iceServers?: RTCIceServer[] | null;
  invite?: string;
  tunnelOnly?: boolean;
  epoch?: number;
  playerHosted?: boolean;
  ticket?: string;
}

export type Downward =
  | Seated
  | Notice
  | PathNegotiation
  | { type: "ask" | "noted" | "moved" }
  | ({ type: "renewed" } & Pass)
  | { type: "hosting"; secret: string }
  | { type: "error"; code: Refusal; message: string };

export interface SignallingListener extends Omit<SocketListener<Downward>, "frame"> {
  receive(channel: Channel, packet: Packet): void;
}

/** An input behind this many unsent bytes would arrive stale, and later ones repeat it anyway. */
const inputBacklogBytes = 2048;

/** A player's socket. Each binary frame is a channel's id and then a frame of the session. */
export class Signalling extends MessageSocket<Upward, Downward> {
  constructor(socket: SocketLike, listener: SignallingListener) {
    super(socket, {
      ...listener,
      frame: (frame) => {
        if (frame[0] === 0 || frame[0] === 1) listener.receive(frame[0], frame.subarray(1));
      },
    });
  }

  send(channel: Channel, packet: Packet): void {
    if (channel === 1 || this.backlog <= inputBacklogBytes) this.sendFrame([channel], packet);
  }
}
