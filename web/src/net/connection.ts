import type { Channel } from "../wasm/types";
import { Failure, Knocked } from "./failure";
import type { Dial, Link, LinkListener, Packet } from "./link";

/** `stalled`: the host has gone quiet on a link that may yet recover. `moving`: the room is between hosts. */
export type Health = "connecting" | "open" | "stalled" | "reconnecting" | "moving" | "closed";

export interface ConnectionListener extends Omit<LinkListener, "moving" | "restarted"> {
  /** A new link, or a new host, is about to deliver its first packet. */
  fresh(): void;
  health(health: Health): void;
}

/** Silence is counted in beats, not read from a clock, so that a page that was frozen does not blame the link. */
const beatMs = 500;
const beatsToStall = 4;
const beatsToRedial = 12;
const beatsToFirstPacket = 50;
/** The ten minutes for which a seat is held. */
const beatsToGiveUp = 1200;
/** For this long a room that is moving is expected back at any moment, as when its server restarts. */
const beatsToMove = 60;

const firstRetryMs = 250;
const slowestRetryMs = 5000;
const slowestRetryBetweenHostsMs = 500;
/** More moves than this with no packet between are a server in trouble, and are given time. */
const movesFollowedAtOnce = 3;

const knockEveryMs = 2500;

/** Keeps a player connected to a room: says how the link stands, and replaces one that cannot recover by itself. */
export class Connection {
  private link: Link | undefined;
  private health: Health = "connecting";
  private heard = false;
  private paused = false;
  private pauseWanted = false;
  private leaving = false;
  private suspended = false;
  private quietBeats = 0;
  /** These count from the last packet on any link. */
  private outage = { beats: 0, retries: 0, moves: 0 };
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

  /** It holds for later links too. */
  wantPause(wanted: boolean): void {
    if (wanted === this.pauseWanted) return;
    this.pauseWanted = wanted;
    if (this.heard) this.link?.wantPause?.(wanted);
  }

  /** Makes the present link the last, so that a player who has left is not seated again. */
  leave(): void {
    this.leaving = true;
  }

  /** Hangs up for as long as the page is put away. */
  suspend(suspended: boolean): void {
    if (suspended === this.suspended || this.health === "closed") return;
    this.suspended = suspended;
    if (suspended) this.hangUp();
    else this.open();
  }

  /** Acts at once on a change of network, which the watch for silence would take seconds to find. */
  networkChanged(): void {
    if (this.link) this.link.networkChanged?.();
    else if (this.retry !== undefined) this.open();
  }

  /** Takes the room's last message. */
  hostClosed(failure: Failure): void {
    if (!failure.passing || !this.link?.networkChanged) this.drop(failure);
  }

  /** Gives the present link up, and dials again if the failure allows it. */
  drop(failure: Failure): void {
    if (this.health === "closed") return;
    const arriving = this.health === "connecting";
    if (failure instanceof Knocked && !this.leaving && this.outage.beats < beatsToGiveUp) {
      this.hangUp();
      this.retry = setTimeout(() => this.open(), knockEveryMs);
      return;
    }
    const moved = failure.code === "moved";
    if (!failure.passing || (arriving && !moved) || this.leaving || this.outage.beats >= beatsToGiveUp) {
      this.close();
      this.listener.failed(!arriving && failure.code === "unknown_room" ? new Failure("ended") : failure);
      return;
    }
    this.hangUp();
    const betweenHosts =
      moved || failure.code === "no_host" || (this.health === "moving" && this.outage.beats < beatsToMove);
    if (!arriving) this.report(betweenHosts ? "moving" : "reconnecting");
    if (moved && this.outage.moves++ < movesFollowedAtOnce) this.open();
    else this.openLater(betweenHosts && failure.code !== "busy" ? slowestRetryBetweenHostsMs : slowestRetryMs);
  }

  close(): void {
    clearInterval(this.pulse);
    this.hangUp();
    this.report("closed");
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    this.link?.close();
    this.link = this.retry = undefined;
    this.heard = false;
    this.quietBeats = 0;
    this.setPaused(false);
  }

  private openLater(slowestMs: number): void {
    this.retry = setTimeout(() => this.open(), Math.min(firstRetryMs * 2 ** this.outage.retries++, slowestMs));
  }

  private open(): void {
    this.hangUp();
    this.link = this.dial({
      seated: (seating) => this.listener.seated(seating),
      routed: (transport, stuck) => this.listener.routed(transport, stuck),
      moving: () => this.health === "connecting" || this.report("moving"),
      restarted: () => {
        this.heard = false;
      },
      receive: (channel, packet) => this.receive(channel, packet),
      paused: (paused) => this.setPaused(paused),
      failed: (failure) => this.drop(failure),
    });
  }

  private receive(channel: Channel, packet: Packet): void {
    if (!this.heard) {
      this.heard = true;
      this.outage = { beats: 0, retries: 0, moves: 0 };
      this.link?.wantPause?.(this.pauseWanted);
      this.listener.fresh();
    }
    this.quietBeats = 0;
    this.report("open");
    this.listener.receive(channel, packet);
  }

  private setPaused(paused: boolean): void {
    if (paused === this.paused) return;
    this.paused = paused;
    this.listener.paused(paused);
  }

  private beat(): void {
    if (!this.heard) this.outage.beats++;
    if (!this.link || this.paused) return;
    this.quietBeats++;
    const overdue = this.quietBeats >= (this.heard ? beatsToRedial : beatsToFirstPacket);
    if (overdue && !this.link.networkChanged) this.drop(new Failure("lost"));
    else if (overdue && this.health === "stalled") this.report("reconnecting");
    else if (this.quietBeats === beatsToStall && this.health === "open") this.report("stalled");
  }

  private report(health: Health): void {
    if (health === this.health) return;
    this.health = health;
    this.listener.health(health);
  }
}
