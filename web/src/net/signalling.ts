import type { SocketLike } from "../api";
import type { Channel } from "../core/types";
import type { Refusal } from "./failure";
import type { Packet } from "./link";
import { MessageSocket, type SocketListener } from "./socket";

/** How a player is known to the signalling server. */
export interface Identity {
  token: string;
  /** Proves that the token has had a seat, to a server that has restarted since. */
  ticket?: string;
  canHost?: boolean;
}

export type Negotiation =
  { type: "offer" | "answer"; sdp: string } | { type: "candidate"; candidate: RTCIceCandidateInit };

export type Upward =
  | ({ type: "join"; protocol: number; name: string; password: string } & Identity)
  | ({ type: "attach"; epoch: number } & Identity)
  | Negotiation
  | { type: "tunnel" };

export interface Seated {
  type: "seated";
  iceServers?: RTCIceServer[] | null;
  invite?: string;
  tunnelOnly?: boolean;
  epoch?: number;
  playerHosted?: boolean;
  ticket?: string;
}

export type Downward =
  | Seated
  | { type: "answer"; sdp: string }
  | { type: "candidate"; candidate: RTCIceCandidateInit }
  | { type: "attached" }
  | { type: "moved" }
  | { type: "hosting"; secret: string }
  | { type: "error"; code: Refusal; message: string };

export interface SignallingListener extends Omit<SocketListener<Downward>, "frame"> {
  receive(channel: Channel, packet: Packet): void;
}

/** An input behind this many unsent bytes would arrive stale, and later ones repeat it anyway. */
const inputBacklogBytes = 2048;

/** A player's socket. Once it tunnels, each binary frame is a channel's id and then a packet. */
export class Signalling extends MessageSocket<Upward, Downward> {
  constructor(socket: SocketLike, greeting: Upward, listener: SignallingListener) {
    super(socket, greeting, {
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
