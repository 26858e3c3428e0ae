import type { Channel } from "../core/types";
import { Failure, type Refusal } from "./failure";
import type { Packet } from "./link";

export type Upward =
  | { type: "join"; protocol: number; name: string; token: string; password: string }
  | { type: "offer"; sdp: string }
  | { type: "candidate"; candidate: RTCIceCandidateInit }
  | { type: "tunnel" };

export type Downward =
  | { type: "seated"; iceServers: RTCIceServer[] | null; invite: string; tunnelOnly?: boolean }
  | { type: "answer"; sdp: string }
  | { type: "candidate"; candidate: RTCIceCandidateInit }
  | { type: "error"; code: Refusal; message: string };

export interface SignallingListener {
  message(message: Downward): void;
  receive(channel: Channel, packet: Packet): void;
  closed(failure: Failure): void;
}

/** An input behind this many unsent bytes would arrive stale, and later ones repeat it anyway. */
const inputBacklogBytes = 2048;

/** A room's WebSocket: JSON in text frames, and the game's packets in binary ones once it tunnels. */
export class Signalling {
  private readonly socket: WebSocket;

  constructor(
    url: string,
    join: Upward,
    private readonly listener: SignallingListener,
  ) {
    this.socket = new WebSocket(url);
    this.socket.binaryType = "arraybuffer";
    this.socket.onopen = () => this.say(join);
    this.socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => this.read(data);
    this.socket.onclose = () => listener.closed(new Failure("unreachable"));
  }

  get open(): boolean {
    return this.socket.readyState === WebSocket.OPEN;
  }

  say(message: Upward): void {
    if (this.open) this.socket.send(JSON.stringify(message));
  }

  send(channel: Channel, packet: Packet): void {
    if (!this.open || (channel === 0 && this.socket.bufferedAmount > inputBacklogBytes)) return;
    const frame = new Uint8Array(1 + packet.length);
    frame[0] = channel;
    frame.set(packet, 1);
    this.socket.send(frame);
  }

  close(): void {
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }

  private read(data: string | ArrayBuffer): void {
    if (typeof data !== "string") {
      const frame = new Uint8Array(data);
      if (frame[0] === 0 || frame[0] === 1) this.listener.receive(frame[0], frame.subarray(1));
      return;
    }
    try {
      this.listener.message(JSON.parse(data));
    } catch (error) {
      this.close();
      this.listener.closed(Failure.from(error, "invalid"));
    }
  }
}
