/** One instance of the Go core, whose other side is web/core. */
import { inboxSize, parcelHeader, Tag, Verb } from "../generated/bridge";
import type { Controls, Piece, Point, Records } from "../sdk/frame";
import { FrameBuffer, StatsBuffer } from "./buffers";
import { PacketBuffer, ParcelQueue } from "./parcels";
import type { CoreFrame } from "./replay";
import { CoreSession } from "./session";
import type {
  Channel,
  Core,
  CoreListener,
  HostRequest,
  NetStats,
  Notice,
  PlayerSession,
  SessionDriver,
  Techniques,
} from "./types";
import { wasiImports } from "./wasi";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  inbox(): number;
  takeOutput(): number;
  output(): number;
  tellLink(event: number, a: number, b: number, length: number, now: number): number;
  reset(): void;
  receive(channel: number, length: number, now: number): void;
  advance(
    now: number,
    buttons: number,
    right: number,
    forward: number,
    yaw: number,
    pitch: number,
    choice: number,
  ): void;
  draw(now: number): number;
  peek(now: number): number;
  stats(now: number): number;
  scenery(): void;
  request(verb: number, value: number, textLength: number, mapLength: number, ...at: Point): void;
  replay(order: number, value: number): number;
  setTechniques(prediction: boolean, interpolation: boolean, lagCompensation: boolean): void;
  /** Only in the host's core. */
  startDemo?(nameLength: number, seed: number, now: number): number;
  advanceRoom?(now: number): void;
}

export class CoreInstance implements Core {
  private bytes = new Uint8Array(0);
  private numbers = new Float64Array(0);
  private readonly frame = new FrameBuffer();
  private peeked: FrameBuffer | undefined;
  private readonly link = new StatsBuffer();
  private readonly outgoing = new PacketBuffer();
  private readonly parcels = new ParcelQueue((tag, bytes, start, end) => {
    if (tag === Tag.notice) this.listener.notice(parse<Notice>(bytes.subarray(start, end)));
    else this.listener.send(tag as Channel, this.outgoing.lend(bytes, start, end));
  });
  private hostingDemo = false;

  static async create(module: WebAssembly.Module, listener: CoreListener): Promise<CoreInstance> {
    // After a game's panic the core is left alone, and the stay ends as it does when the host's game panics.
    const stopped = () => {
      for (const name in calls) if (name !== "memory") calls[name] = () => 0;
      queueMicrotask(() => listener.notice({ type: "closed", reason: "failed" }));
    };
    const instance = await WebAssembly.instantiate(
      module,
      wasiImports(module, (): WebAssembly.Memory => go.memory, stopped),
    );
    const calls: WebAssembly.Exports = { ...instance.exports };
    const go = calls as unknown as Exports;
    go._initialize();
    return new CoreInstance(go, listener);
  }

  private constructor(
    private readonly go: Exports,
    private readonly listener: CoreListener,
  ) {}

  /** Starts a room of bots in the host's core. Its first notices come with the next `advance`. */
  demo(game: string, seed: number, now: number): void {
    const started = this.go.startDemo?.(this.write(game, 0), seed, now);
    if (!started) throw new Error(`this core cannot host ${game}`);
    this.hostingDemo = true;
  }

  newSession(driver: SessionDriver): PlayerSession {
    return new CoreSession(driver, (event, a, b, bytes, orders) =>
      this.collect(this.go.tellLink(event, a, b, this.put(bytes), performance.now()), orders),
    );
  }

  reset(): void {
    this.parcels.clear();
    this.go.reset();
  }

  receive(channel: Channel, message: Uint8Array, now: number): void {
    this.go.receive(channel, this.put(message), now);
    this.deliver();
  }

  advance(now: number, c: Controls): void {
    if (this.hostingDemo) this.go.advanceRoom?.(now);
    this.go.advance(now, c.buttons, c.right, c.forward, c.yaw, c.pitch, c.choice);
    this.deliver();
  }

  draw(now: number): CoreFrame {
    const address = this.go.draw(now);
    this.memory();
    this.frame.read(this.numbers, address / Float64Array.BYTES_PER_ELEMENT, now);
    return this.frame;
  }

  peek(now: number): Records {
    const address = this.go.peek(now);
    this.memory();
    this.peeked ??= new FrameBuffer();
    this.peeked.read(this.numbers, address / Float64Array.BYTES_PER_ELEMENT, now);
    return this.peeked.poses;
  }

  replay(order: number, value: number): boolean {
    const done = this.go.replay(order, value) !== 0;
    this.deliver();
    return done;
  }

  stats(now: number): NetStats {
    const address = this.go.stats(now);
    this.memory();
    return this.link.read(this.numbers, address / Float64Array.BYTES_PER_ELEMENT);
  }

  request(request: HostRequest): void {
    const textLength = this.write("text" in request ? request.text : "", 0);
    const mapLength = this.write("map" in request ? request.map : "", textLength);
    const at: Point = "at" in request ? request.at : [0, 0, 0];
    this.go.request(Verb[request.verb], "value" in request ? request.value : 0, textLength, mapLength, ...at);
    this.deliver();
  }

  scenery(): Piece[] {
    this.collect(this.go.takeOutput(), this.parcels);
    this.go.scenery();
    const length = this.go.takeOutput();
    const start = this.go.output();
    return length > 0 ? parse<Piece[]>(this.memory().subarray(start + parcelHeader, start + length)) : [];
  }

  setTechniques(t: Techniques): void {
    this.go.setTechniques(t.prediction, t.interpolation, t.lagCompensation);
  }

  /** The core's bytes. Growing its memory detaches the views, which are then made again. */
  private memory(): Uint8Array<ArrayBuffer> {
    if (this.bytes.length === 0) {
      this.bytes = new Uint8Array(this.go.memory.buffer);
      this.numbers = new Float64Array(this.go.memory.buffer);
    }
    return this.bytes;
  }

  /** Writes as much of a text as fits half of the inbox, and returns its length in bytes. */
  private write(text: string, offset: number): number {
    const start = this.go.inbox() + offset;
    return new TextEncoder().encodeInto(text, this.memory().subarray(start, start + inboxSize / 2)).written;
  }

  /** Fills the inbox, and returns the length. The core refuses whatever is longer than a packet, and so also this much of it. */
  private put(bytes: Uint8Array): number {
    const fitting = bytes.length > inboxSize ? bytes.subarray(0, inboxSize) : bytes;
    const inbox = this.go.inbox();
    this.memory().set(fitting, inbox);
    return fitting.length;
  }

  private collect(length: number, queue: ParcelQueue): void {
    if (length === 0) return;
    const start = this.go.output();
    queue.add(this.memory(), start, start + length);
  }

  private deliver(): void {
    this.collect(this.go.takeOutput(), this.parcels);
    this.parcels.deliver();
  }
}

function parse<T>(bytes: Uint8Array): T {
  return JSON.parse(new TextDecoder().decode(bytes)) as T;
}
