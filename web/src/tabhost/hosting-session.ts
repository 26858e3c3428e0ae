import type { SocketLike } from "../api";
import { maxTabCheckpointBytes, maxTabPeople } from "../generated/bridge";
import { protocolVersion, ticksPerSecond } from "../generated/catalog";
import { Failure } from "../net/failure";
import type { Link, LinkListener } from "../net/link";
import type { Pass } from "../net/signalling";
import { fromBase64, toBase64 } from "./base64";
import { Friends } from "./friends";
import { HostSocket, type Open, type Placement, type RoomNews, type ToHost, type Welcome } from "./host-socket";
import { type Applicant, type Checkpoint, type Origin, pulseMs, type RoomStatus } from "./messages";
import { PendingLink } from "./pending-link";
import { type Engine, RoomHost } from "./room-host";

export interface HostingSessionParts {
  /** Opens the socket of the room's host. */
  open(): SocketLike;
  secret: string;
  applicant(): Applicant;
  engine: Engine;
  admitted(pass: Pass): void;
  /** This tab no longer hosts. `unfit` says that it should not offer to again. */
  over(unfit: boolean): void;
}

/** A browser's sender cannot be tuned as a host node's is, so it is given half as much to send. */
const limits = { snapshotEvery: ticksPerSecond / 30, maxPeople: maxTabPeople };

const pulsesPerCheckpoint = 1000 / pulseMs;
const firstRedialMs = 250;
const maxRedialMs = 4000;

/** This tab's time as the host of a room that the signalling server knows. */
export class HostingSession {
  private socket: HostSocket | undefined;
  /** Whether the server on the current socket has confirmed this tab as the room's host. */
  private confirmed = false;
  private redials = 0;
  private redial: ReturnType<typeof setTimeout> | undefined;
  /** Until the Worker's pulse begins, as while the core downloads. */
  private readonly ownPulse = setInterval(() => this.socket?.say({ type: "load" }), 1000);
  private pulses = 0;

  private welcome: Welcome | undefined;
  private placement: Placement | undefined;
  private friends: Friends | undefined;
  private status: RoomStatus | undefined;
  private checkpoint: Checkpoint | undefined;
  private link: PendingLink | undefined;

  constructor(private readonly parts: HostingSessionParts) {
    this.call();
  }

  /** The link of this tab's own player. */
  dial(listener: LinkListener): Link {
    const link = new PendingLink(listener);
    this.link = link;
    this.connect();
    return link;
  }

  async handOver(): Promise<void> {
    await this.friends?.room.handOver();
    this.quit();
  }

  /** Gives the room back as it was last saved. */
  quit(): void {
    this.sendCheckpoint(true);
    this.stop();
  }

  private call(): void {
    const { open, secret, applicant } = this.parts;
    const running = this.placement ? [this.placement] : [];
    const hello = { type: "hello", protocol: protocolVersion, secret, token: applicant().token, running } as const;
    this.socket = new HostSocket(open(), hello, {
      message: (message) => this.hear(message),
      receive: (call, channel, packet) => this.friends?.receive(call, channel, packet),
      closed: (failure) => this.lose(failure),
    });
  }

  private hear(message: ToHost): void {
    if ("call" in message) {
      if (this.socket) this.friends?.hear(this.socket, message.call, message);
    } else if (message.type === "welcome") {
      this.resume(message);
    } else if (message.type === "open") {
      this.open(message);
    } else if (message.type === "close" || message.type === "error") {
      this.lose(new Failure(message.code, message.message));
    }
  }

  private resume(welcome: Welcome): void {
    this.welcome = welcome;
    this.redials = 0;
    this.parts.admitted(welcome);
    this.confirmed = Boolean(welcome.rooms?.length);
    this.report();
    this.sendCheckpoint(false);
  }

  private open({ room, epoch, grant, settings = {}, checkpoints }: Open): void {
    const origin: Origin = checkpoints?.length ? { checkpoints: checkpoints.map(fromBase64) } : { settings };
    this.friends?.close();
    this.placement = { room, epoch, grant };
    this.confirmed = true;
    this.status = this.checkpoint = undefined;
    this.pulses = 0;
    this.friends = new Friends(
      new RoomHost(this.parts.engine, origin, limits, {
        status: (status) => {
          // The checkpoint that follows a kick goes out at once.
          if (status.kicked !== this.status?.kicked) this.pulses = 0;
          this.status = status;
          this.report();
        },
        saved: (checkpoint) => this.pulse(checkpoint),
        failed: (failure) => this.refuse(failure, origin),
      }),
    );
    if (this.link?.connected) this.link.fail(new Failure("moved"));
    else this.connect();
  }

  private connect(): void {
    const { welcome, friends } = this;
    if (!welcome || !friends) return;
    const applicant = { ...this.parts.applicant(), token: welcome.token };
    this.link?.connect((listener) => friends.room.dial(applicant, { invite: welcome.invite, host: "you" }, listener));
  }

  private pulse(checkpoint: Checkpoint): void {
    clearInterval(this.ownPulse);
    this.checkpoint = checkpoint;
    this.friends?.pulse();
    const due = this.pulses % pulsesPerCheckpoint === 0;
    this.pulses++;
    if (!due) return;
    this.socket?.say({ type: "load" });
    if (this.socket?.clear) this.sendCheckpoint(false);
  }

  private report(): void {
    if (this.status) this.tell({ type: "report", status: this.status });
  }

  private sendCheckpoint(final: boolean): void {
    const { checkpoint } = this;
    if (checkpoint && checkpoint.length <= maxTabCheckpointBytes) {
      this.tell({ type: "checkpoint", data: toBase64(checkpoint), final });
    }
  }

  private tell(news: RoomNews): void {
    const { placement } = this;
    if (placement && this.confirmed) this.socket?.say({ ...news, room: placement.room, epoch: placement.epoch });
  }

  /** The room cannot run here. One that others have played in may yet run elsewhere. */
  private refuse(failure: Failure, origin: Origin): void {
    if (failure.code === "invalid") this.tell({ type: "close", code: "invalid", message: failure.message });
    const stillborn = "settings" in origin && !this.checkpoint;
    this.end(stillborn ? failure : new Failure("moved"), true);
  }

  /** The socket has closed. The room stops only if the server said so, as players on data channels do not need it. */
  private lose(failure: Failure): void {
    this.socket?.close();
    this.socket = undefined;
    this.confirmed = false;
    this.friends?.detach();
    if (failure.code === "moved" || failure.code === "ended") this.end(failure, false);
    else if (failure.passing) this.callLater();
    // Joining as a player finds out what has become of the room. After `invalid` the server has placed it elsewhere.
    else if (!this.friends || failure.code === "invalid") this.end(new Failure("moved"), true);
  }

  private callLater(): void {
    this.redial = setTimeout(() => this.call(), Math.min(firstRedialMs * 2 ** this.redials++, maxRedialMs));
  }

  private end(failure: Failure, unfit: boolean): void {
    this.stop();
    this.parts.over(unfit);
    this.link?.fail(failure);
  }

  private stop(): void {
    clearInterval(this.ownPulse);
    clearTimeout(this.redial);
    this.socket?.close();
    this.socket = undefined;
    this.friends?.close();
  }
}
