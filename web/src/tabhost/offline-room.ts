import { maxTabPeople } from "../generated/bridge";
import { Failure } from "../net/failure";
import type { Connector, Link, LinkListener } from "../net/link";
import { newToken } from "../net/token";
import { Broadcast } from "./broadcast";
import { Election, type ElectionMessage, type ElectionSetup } from "./election";
import {
  type Applicant,
  type Checkpoint,
  type MatchResult,
  type Origin,
  pulseMs,
  type RoomSetup,
  type RoomStatus,
} from "./messages";
import { PendingLink } from "./pending-link";
import { type Engine, RoomHost } from "./room-host";
import type { SavedRoom } from "./saved-room";
import { openNoticeboard } from "./tab-directory";
import { offlineSeating, TabLink, type TabLinkMessage, TabLinkServer } from "./tab-links";

export interface OfflineParts {
  code: string;
  /** What to start if no tab has the room. Without it the room must exist. */
  setup?: RoomSetup;
  /** The code has just been made, so there is nobody to look for. */
  brandNew?: boolean;
  applicant(): Applicant;
  engine: Engine;
  savedRoom: SavedRoom;
  /** Stores a result. A tab that takes the room over may report the same one again. */
  finished(result: MatchResult): void;
}

/** The search is short when this tab can start the room itself: a host that answers late outranks its claim. */
const beatsToGlance = 2;
const beatsToSearch = 20;

/** A room that lives in this browser, in this tab or another, and needs no server. */
export class OfflineRoom implements Connector {
  private membership: Membership | undefined;

  constructor(private readonly parts: OfflineParts) {}

  dial(listener: LinkListener): Link {
    this.membership ??= new Membership(this.parts, this.setup());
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

  private setup(): ElectionSetup {
    const { code, setup, brandNew, savedRoom, applicant } = this.parts;
    const kept = savedRoom.find(code);
    if (kept)
      return {
        searchBeats: beatsToGlance,
        origin: { checkpoints: [kept.checkpoint] },
        epoch: kept.epoch,
        owner: kept.owner,
      };
    if (!setup) return { searchBeats: beatsToSearch };
    return { searchBeats: brandNew ? 0 : beatsToGlance, origin: { settings: setup }, owner: applicant().token };
  }
}

/** This tab's part in a room: it follows whichever tab hosts, or hosts the others. */
class Membership {
  private readonly tab = newToken();
  private readonly channel: Broadcast<ElectionMessage | TabLinkMessage>;
  private readonly noticeboard = openNoticeboard();
  private readonly election: Election;
  private readonly pulse = setInterval(() => this.election.beat(), pulseMs);
  private readonly post = (message: ElectionMessage | TabLinkMessage) => this.channel.post(message);
  private linkServer: TabLinkServer | undefined;
  private status: RoomStatus | undefined;
  private link: PendingLink | undefined;
  private line: TabLink | undefined;

  constructor(
    private readonly parts: OfflineParts,
    setup: ElectionSetup,
  ) {
    this.channel = new Broadcast(`room/${parts.code}`, (message) => this.hear(message));
    this.election = new Election(this.tab, setup, {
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
    const link = new PendingLink(listener);
    this.link = link;
    this.connect();
    return link;
  }

  keep(): void {
    const { leading, term, checkpoint } = this.election;
    if (leading && term && checkpoint) this.parts.savedRoom.keep(this.parts.code, { ...term, checkpoint });
  }

  async handOver(): Promise<void> {
    if (this.linkServer) await this.linkServer.room.handOver();
    this.quit();
  }

  quit(): void {
    clearInterval(this.pulse);
    this.linkServer?.room.stop();
    this.election.resign();
    this.channel.close();
    this.noticeboard.close();
  }

  private hear(message: ElectionMessage | TabLinkMessage): void {
    if (!("line" in message)) this.election.hear(message);
    else (this.linkServer ?? this.line)?.hear(message);
  }

  private open(origin: Origin): TabLinkServer {
    const limits = { snapshotEvery: 1, maxPeople: maxTabPeople };
    const room: RoomHost = new RoomHost(this.parts.engine, origin, limits, {
      status: (status) => {
        this.status = status;
      },
      saved: (checkpoint) => this.publish(checkpoint),
      finished: (result) => {
        this.parts.finished(result);
        room.order({ type: "recorded", resultId: result.id });
      },
      // A checkpoint that does not restore is all that was left of the room.
      failed: (failure) =>
        this.link?.fail("checkpoints" in origin && failure.code === "invalid" ? new Failure("ended") : failure),
    });
    return new TabLinkServer(this.post, this.tab, room);
  }

  private publish(checkpoint: Checkpoint): void {
    this.parts.savedRoom.forget();
    this.election.saved(checkpoint);
    const players = (this.status?.players ?? 0) - (this.status?.watchers ?? 0);
    if (this.status && players)
      this.noticeboard.post({ ...this.status, players, code: this.parts.code, password: false });
  }

  private changeHost(linkServer: TabLinkServer | undefined): void {
    this.linkServer?.room.stop();
    this.linkServer = linkServer;
    if (this.link?.connected) this.link.fail(new Failure("moved"));
    else this.connect();
  }

  private connect(): void {
    const { term } = this.election;
    if (!term) return;
    this.link?.connect((listener) => {
      const player = this.parts.applicant();
      const applicant = { ...player, owner: player.token === term.owner };
      if (this.linkServer) return this.linkServer.room.dial(applicant, offlineSeating, listener);
      this.line = new TabLink(this.post, term.tab, applicant, listener);
      return this.line;
    });
  }
}
