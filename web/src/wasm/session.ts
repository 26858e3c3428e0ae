/** A player's session in the Go core, whose other side is web/core/bridge/link.go. */
import { LinkEvent, LinkOrder, sessionTickMs } from "../generated/bridge";
import { numberAt, PacketBuffer, ParcelQueue } from "./parcels";
import type { Channel, PlayerSession, SessionDriver } from "./types";

/** Gives the core an event, and queues the orders that come of it. */
type Tell = (event: number, a: number, b: number, bytes: Uint8Array, orders: ParcelQueue) => void;

const nothing = new Uint8Array(0);
/** An order begins with two numbers. */
const orderHeader = 8;

export class CoreSession implements PlayerSession {
  private readonly orders = new ParcelQueue(this.obey.bind(this));
  private readonly outgoing = new PacketBuffer();
  private readonly incoming = new PacketBuffer();
  private ticker: ReturnType<typeof setInterval> | undefined;
  private closed = false;

  constructor(
    private readonly driver: SessionDriver,
    private readonly tellCore: Tell,
  ) {}

  start(allowedRoutes: number): void {
    this.ticker = setInterval(() => this.tell(LinkEvent.tick), sessionTickMs);
    this.tell(LinkEvent.start, allowedRoutes);
  }

  send(channel: Channel, message: Uint8Array): void {
    this.tell(LinkEvent.send, channel, 0, message);
  }

  receive(path: number, channel: Channel, frame: Uint8Array): void {
    this.tell(LinkEvent.receive, path, channel, frame);
  }

  socketOpened(): void {
    this.tell(LinkEvent.socketOpened);
  }

  dialFailed(): void {
    this.tell(LinkEvent.dialFailed);
  }

  socketClosed(code: string): void {
    this.tell(LinkEvent.socketClosed, 0, 0, new TextEncoder().encode(code));
  }

  seated(session: number, offeredRoutes: number): void {
    this.tell(LinkEvent.seated, session, offeredRoutes);
  }

  moved(): void {
    this.tell(LinkEvent.moved);
  }

  asked(): void {
    this.tell(LinkEvent.asked);
  }

  noted(): void {
    this.tell(LinkEvent.noted);
  }

  peerOpened(path: number, route: number): void {
    this.tell(LinkEvent.peerOpened, path, route);
  }

  peerClosed(path: number): void {
    this.tell(LinkEvent.peerClosed, path);
  }

  networkChanged(): void {
    this.tell(LinkEvent.networkChanged);
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    clearInterval(this.ticker);
    this.tellCore(LinkEvent.close, 0, 0, nothing, this.orders);
    // The goodbye must be out before the driver closes its paths.
    this.orders.flush();
  }

  private tell(event: number, a = 0, b = 0, bytes: Uint8Array = nothing): void {
    if (this.closed) return;
    this.tellCore(event, a, b, bytes, this.orders);
    this.orders.deliver();
  }

  private obey(tag: number, bytes: Uint8Array<ArrayBuffer>, start: number, end: number): void {
    const { driver } = this;
    const a = numberAt(bytes, start);
    const b = numberAt(bytes, start + 4);
    const rest = start + orderHeader;
    if (tag === LinkOrder.send) driver.send(a, b as Channel, this.outgoing.lend(bytes, rest, end));
    else if (this.closed) return;
    else if (tag === LinkOrder.deliver) driver.deliver(a as Channel, this.incoming.lend(bytes, rest, end));
    else if (tag === LinkOrder.dial) driver.dial();
    else if (tag === LinkOrder.cancelDial) driver.cancelDial();
    else if (tag === LinkOrder.tunnel) driver.tunnel(a);
    else if (tag === LinkOrder.report) driver.report(a === 1);
    else if (tag === LinkOrder.openPeer) driver.openPeer(a, b);
    else if (tag === LinkOrder.closePeer) driver.closePeer(a);
    else if (tag === LinkOrder.begin) driver.begin();
    else if (tag === LinkOrder.changed) driver.changed({ route: a, stuck: (b & 1) > 0, moving: (b & 2) > 0 });
    else driver.fail(new TextDecoder().decode(bytes.subarray(rest, end)));
  }
}
