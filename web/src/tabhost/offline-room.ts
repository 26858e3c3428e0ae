import { Failure } from "../net/failure";
import type { Link, LinkListener, Venue } from "../net/link";
import { newToken } from "../net/token";
import { Broadcast } from "./broadcast";
import type { Keepsake } from "./keepsake";
import { type Checkpoint, type Origin, pulseMs, type RoomSetup, type RoomStatus } from "./messages";
import { type Applicant, type Engine, mostPeople, RoomHost } from "./room-host";
import { Standby } from "./standby";
import { type Bulletin, type Opening, Succession } from "./succession";
import { openNoticeboard } from "./tab-directory";
import { type LineMessage, offlineSeating, Switchboard, TabLine } from "./tab-lines";

export interface OfflineParts {
  code: string;
  /** What to start if no tab has the room. Without it the room must exist. */
  setup?: RoomSetup;
  /** The code has just been made, so there is nobody to look for. */
  brandNew?: boolean;
  applicant(): Applicant;
  engine: Engine;
  keepsake: Keepsake;
}

/** Looking is short where a wrong guess costs nothing: a host that answers late outranks this tab's claim. */
const beatsToGlance = 2;
const beatsToSearch = 20;

/** A room that lives in this browser, in this tab or another, and needs no server. */
export class OfflineRoom implements Venue {
  private membership: Membership | undefined;

  constructor(private readonly parts: OfflineParts) {}

  dial(listener: LinkListener): Link {
    this.membership ??= new Membership(this.parts, this.opening());
    return this.membership.dial(listener);
  }

  suspend(): void {
    this.membership?.keep();
    this.membership?.quit();
    this.membership = undefined;
  }

  close(): void {
    void this.membership?.handOver();
    this.membership = undefined;
  }

  private opening(): Opening {
    const { code, setup, brandNew, keepsake } = this.parts;
    const kept = keepsake.find(code);
    if (kept) return { patience: beatsToGlance, origin: { checkpoints: [kept.checkpoint] }, epoch: kept.epoch };
    if (!setup) return { patience: beatsToSearch };
    return { patience: brandNew ? 0 : beatsToGlance, origin: { settings: setup } };
  }
}

/** This tab's part in a room: it follows whichever tab hosts, or hosts the others. */
class Membership {
  private readonly tab = newToken();
  private readonly channel: Broadcast<Bulletin | LineMessage>;
  private readonly noticeboard = openNoticeboard();
  private readonly succession: Succession;
  private readonly pulse = setInterval(() => this.succession.beat(), pulseMs);
  private readonly post = (message: Bulletin | LineMessage) => this.channel.post(message);
  private switchboard: Switchboard | undefined;
  private status: RoomStatus | undefined;
  private link: Standby | undefined;
  private line: TabLine | undefined;

  constructor(
    private readonly parts: OfflineParts,
    opening: Opening,
  ) {
    this.channel = new Broadcast(`room/${parts.code}`, (message) => this.hear(message));
    this.succession = new Succession(this.tab, opening, {
      post: this.post,
      lead: (origin) => this.changeHost(this.open(origin)),
      follow: () => {
        parts.keepsake.forget();
        this.changeHost(undefined);
      },
      vanished: () => this.link?.fail(new Failure("unknown_room")),
    });
    this.succession.start();
  }

  dial(listener: LinkListener): Link {
    const link = new Standby(listener);
    this.link = link;
    this.connect();
    return link;
  }

  keep(): void {
    const { leading, term, checkpoint } = this.succession;
    if (leading && term && checkpoint) this.parts.keepsake.keep(this.parts.code, { epoch: term.epoch, checkpoint });
  }

  async handOver(): Promise<void> {
    if (this.switchboard) await this.switchboard.room.handOver();
    this.quit();
  }

  quit(): void {
    clearInterval(this.pulse);
    this.switchboard?.room.stop();
    this.succession.resign();
    this.channel.close();
    this.noticeboard.close();
  }

  private hear(message: Bulletin | LineMessage): void {
    if (!("line" in message)) this.succession.hear(message);
    else (this.switchboard ?? this.line)?.hear(message);
  }

  private open(origin: Origin): Switchboard {
    const limits = { snapshotEvery: 1, maxPeople: mostPeople };
    const room = new RoomHost(this.parts.engine, origin, limits, {
      status: (status) => {
        this.status = status;
      },
      saved: (checkpoint) => this.publish(checkpoint),
      // A checkpoint that does not restore is all that was left of the room.
      failed: (failure) =>
        this.link?.fail("checkpoints" in origin && failure.code === "invalid" ? new Failure("ended") : failure),
    });
    return new Switchboard(this.post, this.tab, room);
  }

  private publish(checkpoint: Checkpoint): void {
    this.parts.keepsake.forget();
    this.succession.saved(checkpoint);
    if (this.status?.players) this.noticeboard.post({ ...this.status, code: this.parts.code, password: false });
  }

  private changeHost(switchboard: Switchboard | undefined): void {
    this.switchboard?.room.stop();
    this.switchboard = switchboard;
    if (this.link?.connected) this.link.fail(new Failure("moved"));
    else this.connect();
  }

  private connect(): void {
    const host = this.succession.term?.tab;
    if (host === undefined) return;
    this.link?.connect((listener) => {
      const applicant = this.parts.applicant();
      if (this.switchboard) return this.switchboard.room.dial(applicant, offlineSeating, listener);
      this.line = new TabLine(this.post, host, applicant, listener);
      return this.line;
    });
  }
}
