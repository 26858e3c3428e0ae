import type { SocketLike } from "../api";
import { Failure } from "./failure";
import type { Packet } from "./link";

const connecting = 0;
const open = 1;

export interface SocketListener<Down> {
  opened(): void;
  message(message: Down): void;
  frame(frame: Packet): void;
  closed(failure: Failure): void;
}

/** A socket to the signalling server: JSON in text frames, and the game's packets in binary ones. */
export class MessageSocket<Up, Down> {
  private closed = false;

  constructor(
    private readonly socket: SocketLike,
    private readonly hearer: SocketListener<Down>,
  ) {
    const greet = () => this.closed || hearer.opened();
    const lose = () => this.end(new Failure("unreachable"));
    socket.binaryType = "arraybuffer";
    socket.addEventListener("open", greet);
    socket.addEventListener("message", ({ data }) => this.read(data));
    socket.addEventListener("close", lose);
    // A socket that the embedding page made may be past the event already.
    if (socket.readyState !== connecting) queueMicrotask(this.open ? greet : lose);
  }

  get open(): boolean {
    return !this.closed && this.socket.readyState === open;
  }

  say(message: Up): void {
    if (this.open) this.socket.send(JSON.stringify(message));
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.socket.close();
  }

  protected get backlog(): number {
    return this.socket.bufferedAmount ?? 0;
  }

  protected sendFrame(header: ArrayLike<number>, packet: Packet): void {
    if (!this.open) return;
    const frame = new Uint8Array(header.length + packet.length);
    frame.set(header);
    frame.set(packet, header.length);
    this.socket.send(frame);
  }

  private read(data: unknown): void {
    if (this.closed) return;
    if (typeof data !== "string") {
      this.hearer.frame(new Uint8Array(data as ArrayBuffer));
      return;
    }
    try {
      this.hearer.message(JSON.parse(data));
    } catch (error) {
      this.end(Failure.from(error, "invalid"));
    }
  }

  private end(failure: Failure): void {
    if (this.closed) return;
    this.close();
    this.hearer.closed(failure);
  }
}
