import { Failure } from "../net/failure";
import type { Connector, Link, LinkListener } from "../net/link";
import { newToken } from "../net/token";
import { Broadcast } from "./broadcast";
import { Election, type ElectionMessage, type Opening } from "./election";
import { type Checkpoint, type Origin, pulseMs, type RoomSetup, type RoomStatus } from "./messages";
import { Standby } from "./pending-link";
import { type Applicant, type Engine, mostPeople, RoomHost } from "./room-host";
import type { SavedRoom } from "./saved-room";
import { openNoticeboard } from "./tab-directory";
import { type LineMessage, offlineSeating, Switchboard, TabLine } from "./tab-links";

export interface OfflineParts {
  code: string;
  /** What to start if no tab has the room. Without it the room must exist. */
  setup?: RoomSetup;
  /** The code has just been made, so there is nobody to look for. */
  brandNew?: boolean;
  applicant(): Applicant;
  engine: Engine;
  savedRoom: SavedRoom;
}

/** Looking is short where a wrong guess costs nothing: a host that answers late outranks this tab's claim. */
const beatsToGlance = 2;
const beatsToSearch = 20;

/** A room that lives in this browser, in this tab or another, and needs no server. */
export class OfflineRoom implements Connector {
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
    const { code, setup, brandNew, savedRoom } = this.parts;
    const kept = savedRoom.find(code);
    if (kept) return { patience: beatsToGlance, origin: { checkpoints: [kept.checkpoint] }, epoch: kept.epoch };
    if (!setup) return { patience: beatsToSearch };
    return { patience: brandNew ? 0 : beatsToGlance, origin: { settings: setup } };
  }
}

/** This tab's part in a room: it follows whichever tab hosts, or hosts the others. */
class Membership {
  private readonly tab = newToken();
  private readonly channel: Broadcast<ElectionMessage | LineMessage>;
  private readonly noticeboard = openNoticeboard();
  private readonly election: Election;
  private readonly pulse = setInterval(() => this.election.beat(), pulseMs);
  private readonly post = (message: ElectionMessage | LineMessage) => this.channel.post(message);
  private switchboard: Switchboard | undefined;
  private status: RoomStatus | undefined;
  private link: Standby | undefined;
  private line: TabLine | undefined;

  constructor(
    private readonly parts: OfflineParts,
    opening: Opening,
  ) {
    this.channel = new Broadcast(`room/${parts.code}`, (message) => this.hear(message));
    this.election = new Election(this.tab, opening, {
      post: this.post,
      lead: (origin) => this.changeHost(this.open(origin)),
      follow: () => {
        parts.savedRoom.forget();
        this.changeHost(undefined);
      },
      vanished: () => this.link?.fail(new Failure("unknown_room")),
    });
    this.election.start();
  }

  dial(listener: LinkListener): Link {
    const link = new Standby(listener);
    this.link = link;
    this.connect();
    return link;
  }

  keep(): void {
    const { leading, term, checkpoint } = this.election;
    if (leading && term && checkpoint) this.parts.savedRoom.keep(this.parts.code, { epoch: term.epoch, checkpoint });
  }

  async handOver(): Promise<void> {
    if (this.switchboard) await this.switchboard.room.handOver();
    this.quit();
  }

  quit(): void {
    clearInterval(this.pulse);
    this.switchboard?.room.stop();
    this.election.resign();
    this.channel.close();
    this.noticeboard.close();
  }

  private hear(message: ElectionMessage | LineMessage): void {
    if (!("line" in message)) this.election.hear(message);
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
    this.parts.savedRoom.forget();
    this.election.saved(checkpoint);
    if (this.status?.players) this.noticeboard.post({ ...this.status, code: this.parts.code, password: false });
  }

  private changeHost(switchboard: Switchboard | undefined): void {
    this.switchboard?.room.stop();
    this.switchboard = switchboard;
    if (this.link?.connected) this.link.fail(new Failure("moved"));
    else this.connect();
  }

  private connect(): void {
    const host = this.election.term?.tab;
    if (host === undefined) return;
    this.link?.connect((listener) => {
      const applicant = this.parts.applicant();
      if (this.switchboard) return this.switchboard.room.dial(applicant, offlineSeating, listener);
      this.line = new TabLine(this.post, host, applicant, listener);
      return this.line;
    });
  }
}
