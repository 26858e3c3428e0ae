import type { SocketLike } from "../api";

/** For tests: a socket whose other end the test plays. */
export class FakeSocket implements SocketLike {
  binaryType = "blob";
  bufferedAmount = 0;
  readonly said: Record<string, unknown>[] = [];
  readonly frames: number[][] = [];
  private readonly events = new EventTarget();

  constructor(public readyState = 0) {}

  get closed(): boolean {
    return this.readyState === 3;
  }

  addEventListener(type: string, listener: (event: { data: unknown }) => void): void {
    this.events.addEventListener(type, (event) => listener(event as MessageEvent));
  }

  send(data: string | Uint8Array): void {
    if (typeof data === "string") this.said.push(JSON.parse(data));
    else this.frames.push([...data]);
  }

  close(): void {
    this.readyState = 3;
    this.events.dispatchEvent(new Event("close"));
  }

  /** The other end takes the call if it has yet to, and says these. An array is a binary frame. */
  answer(...messages: object[]): void {
    if (this.readyState === 0) {
      this.readyState = 1;
      this.events.dispatchEvent(new Event("open"));
    }
    for (const message of messages) {
      const data = Array.isArray(message) ? new Uint8Array(message).buffer : JSON.stringify(message);
      this.events.dispatchEvent(new MessageEvent("message", { data }));
    }
  }
}
