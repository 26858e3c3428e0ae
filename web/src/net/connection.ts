import type { Channel } from "../core/types";
import { Failure } from "./failure";
import type { Dial, Link, LinkListener, Packet } from "./link";

/** `stalled`: the host has gone quiet on a link that may yet recover. */
export type Health = "connecting" | "open" | "stalled" | "reconnecting";

export interface ConnectionListener extends LinkListener {
  /** A new link is about to deliver its first packet. */
  fresh(): void;
  health(health: Health): void;
}

/** Silence is counted in beats, not read from a clock, so that a page that was frozen does not blame the link. */
const beatMs = 500;
const beatsToReroute = 4;
const beatsToRedial = 12;
const beatsToFirstPacket = 50;

const firstRetryMs = 250;
const slowestRetryMs = 5000;
/** At the slowest rate this lasts the ten minutes for which a seat is held. */
const mostRetries = 124;

/** Keeps a player connected to a room: watches for silence, reroutes, and dials again when a link is lost. */
export class Connection {
  private link: Link | undefined;
  private health: Health = "connecting";
  private heard = false;
  private quietBeats = 0;
  private retries = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private readonly pulse = setInterval(() => this.beat(), beatMs);

  constructor(
    private readonly dial: Dial,
    private readonly listener: ConnectionListener,
  ) {
    this.open();
  }

  /** Whether the host is at the other end of the present link. */
  get live(): boolean {
    return this.heard;
  }

  send(channel: Channel, packet: Packet): void {
    if (this.heard) this.link?.send(channel, packet);
  }

  /** Acts at once on a change of network, which the watch for silence would take seconds to find. */
  networkChanged(): void {
    if (this.link) this.link.reroute();
    else if (this.retry !== undefined) this.open();
  }

  /** Gives the present link up, and dials again if the failure allows it. */
  drop(failure: Failure): void {
    this.hangUp();
    if (this.health === "connecting" || !failure.passing || this.retries >= mostRetries) {
      this.close();
      const roomIsGone = this.health !== "connecting" && failure.code === "unknown_room";
      this.listener.failed(roomIsGone ? new Failure("ended") : failure);
      return;
    }
    this.report("reconnecting");
    this.retry = setTimeout(() => this.open(), Math.min(firstRetryMs * 2 ** this.retries++, slowestRetryMs));
  }

  close(): void {
    clearInterval(this.pulse);
    this.hangUp();
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    this.link?.close();
    this.link = this.retry = undefined;
    this.heard = false;
    this.quietBeats = 0;
  }

  private open(): void {
    this.hangUp();
    this.link = this.dial({
      seated: (invite) => this.listener.seated(invite),
      routed: (transport) => this.listener.routed(transport),
      receive: (channel, packet) => this.receive(channel, packet),
      failed: (failure) => this.drop(failure),
    });
  }

  private receive(channel: Channel, packet: Packet): void {
    if (!this.heard) this.listener.fresh();
    this.heard = true;
    this.quietBeats = this.retries = 0;
    this.report("open");
    this.listener.receive(channel, packet);
  }

  private beat(): void {
    if (!this.link) return;
    this.quietBeats++;
    if (this.quietBeats >= (this.heard ? beatsToRedial : beatsToFirstPacket)) {
      this.drop(new Failure("lost"));
    } else if (this.heard && this.quietBeats === beatsToReroute) {
      this.report("stalled");
      this.link.reroute();
    }
  }

  private report(health: Health): void {
    if (health === this.health) return;
    this.health = health;
    this.listener.health(health);
  }
}
