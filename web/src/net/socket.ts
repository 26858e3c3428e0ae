import { Failure } from "./failure";
import type { Packet } from "./link";

/** As much of a `WebSocket` as Volley uses. A real one fits, and so does any object that behaves like this much. */
export interface Socket {
  /** 0 while it connects, 1 while it is open, and more once it is closing. */
  readonly readyState: number;
  /** Bytes that wait to be sent. Without it, inputs are never dropped for being stale. */
  readonly bufferedAmount?: number;
  binaryType?: string;
  onopen: ((event: never) => void) | null;
  /** Its event's `data` is a string, an `ArrayBuffer` or a `Uint8Array`. */
  onmessage: ((event: MessageEvent) => void) | null;
  onclose: ((event: never) => void) | null;
  send(data: string | Uint8Array<ArrayBuffer>): void;
  close(): void;
}

const connecting = 0;
const open = 1;

export interface SocketListener<Down> {
  message(message: Down): void;
  frame(frame: Packet): void;
  closed(failure: Failure): void;
}

/** A socket to the signalling server: JSON in text frames, and the game's packets in binary ones. */
export class MessageSocket<Up, Down> {
  constructor(
    private readonly socket: Socket,
    greeting: Up,
    private readonly hearer: SocketListener<Down>,
  ) {
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.say(greeting);
    socket.onmessage = ({ data }) => this.read(data);
    socket.onclose = () => hearer.closed(new Failure("unreachable"));
    // A socket that the embedding page made may be past the event already.
    if (socket.readyState !== connecting) {
      const missed = this.open ? "onopen" : "onclose";
      queueMicrotask(() => socket[missed]?.(new Event(missed.slice(2)) as never));
    }
  }

  get open(): boolean {
    return this.socket.readyState === open;
  }

  say(message: Up): void {
    if (this.open) this.socket.send(JSON.stringify(message));
  }

  close(): void {
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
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

  private read(data: string | ArrayBuffer): void {
    if (typeof data !== "string") {
      this.hearer.frame(new Uint8Array(data));
      return;
    }
    try {
      this.hearer.message(JSON.parse(data));
    } catch (error) {
      this.close();
      this.hearer.closed(Failure.from(error, "invalid"));
    }
  }
}
