import type { SocketLike } from "../api";
import { maxTabCheckpointBytes, maxTabPeople } from "../generated/bridge";
import { protocolVersion, ticksPerSecond } from "../generated/catalog";
import { Failure } from "../net/failure";
import type { Link, LinkListener } from "../net/link";
import type { Caller } from "../net/server-link";
import { fromBase64, toBase64 } from "./base64";
import { Friends } from "./friends";
import {
  HostSocket,
  type Open,
  type Placement,
  type RoomNews,
  type Standing,
  type ToHost,
  type Welcome,
} from "./host-socket";
import { type Checkpoint, type Origin, pulseMs, type RoomStatus } from "./messages";
import { PendingLink } from "./pending-link";
import { type Engine, type OwnLink, RoomHost } from "./room-host";

export interface HostingSessionParts {
  /** Opens the socket of the room's host. */
  open(): SocketLike;
  secret: string;
  /** This tab's own player. */
  caller: Pick<Caller, "identity" | "name" | "showsAddress" | "admitted" | "warned">;
  engine: Engine;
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
  /** The socket before, which stays open until the server has taken the next, or the room would count as hostless. */
  private replaced: HostSocket | undefined;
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
  /** Whether the checkpoint holds an urgent change that has not been sent. */
  private urgent = false;
  private link: PendingLink | undefined;
  private ownLink: OwnLink | undefined;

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

  /** Shows the server a new owner's key, which only a hello carries. */
  reintroduce(): void {
    if (!this.socket) return;
    if (this.confirmed) this.replaced = this.socket;
    else this.socket.close();
    this.confirmed = false;
    this.friends?.detach();
    this.call();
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
    const { open, secret, caller } = this.parts;
    const { token, browser, ownerKey } = caller.identity();
    const running = this.placement ? [this.placement] : [];
    const player = { name: caller.name(), token, browser, ownerKey };
    const hello = { type: "hello", protocol: protocolVersion, secret, running, ...player } as const;
    const socket: HostSocket = new HostSocket(open(), hello, {
      message: (message) => socket === this.socket && this.hear(message),
      receive: (call, channel, packet) => socket === this.socket && this.friends?.receive(call, channel, packet),
      closed: (failure) => socket === this.socket && this.lose(failure),
    });
    this.socket = socket;
  }

  private hear(message: ToHost): void {
    if ("call" in message) {
      if (this.socket) this.friends?.hear(this.socket, message.call, message);
    } else if (message.type === "welcome") {
      this.resume(message);
    } else if (message.type === "open") {
      this.open(message);
    } else if (message.type === "renewed") {
      this.renew(message);
    } else if (message.type === "notice") {
      this.parts.caller.warned?.(message.restart);
    } else if (message.type === "recorded") {
      if (message.data) this.friends?.room.order({ type: "recall", recalled: fromBase64(message.data) });
      this.friends?.room.order({ type: "recorded", resultId: message.resultId });
    } else if (message.type === "erase") {
      this.friends?.room.order(message);
    } else if (message.type === "close" || message.type === "error") {
      this.lose(new Failure(message.code, message.message));
    }
  }

  private resume(welcome: Welcome): void {
    this.welcome = welcome;
    this.redials = 0;
    // A server that has yet to restart repeats its warning.
    this.parts.caller.warned?.(undefined);
    this.replaced?.close();
    this.renew(welcome);
    this.confirmed = Boolean(welcome.rooms?.length);
    this.report();
    this.sendCheckpoint(false);
    this.friends?.room.order({ type: "resendResults" });
  }

  private renew({ ticket, invite, owner = false }: Standing): void {
    if (this.welcome) this.welcome = { ...this.welcome, ticket, invite, owner };
    this.parts.caller.admitted({ ticket, invite });
    this.ownLink?.setOwner(owner);
  }

  private open({ room, epoch, grant, settings = {}, checkpoints, newMatch, sleptSeconds, marksKey }: Open): void {
    const { engine, caller } = this.parts;
    const origin: Origin = checkpoints?.length
      ? { checkpoints: checkpoints.map(fromBase64), newMatch, sleptSeconds }
      : { settings };
    this.friends?.close();
    this.placement = { room, epoch, grant };
    this.confirmed = true;
    this.status = this.checkpoint = undefined;
    this.urgent = false;
    this.pulses = 0;
    this.friends = new Friends(
      new RoomHost(engine, origin, limits, {
        status: (status) => {
          this.status = status;
          this.report();
        },
        saved: (checkpoint, urgent) => this.pulse(checkpoint, urgent),
        finished: (result) => this.tell({ type: "result", result }),
        marked: (batch) => this.tell(batch),
        failed: (failure) => this.refuse(failure, origin),
      }),
      () => caller.showsAddress?.() ?? false,
    );
    if (marksKey) this.friends.room.order({ type: "keepMarks", key: marksKey });
    if (this.link?.connected) this.link.fail(new Failure("moved"));
    else this.connect();
  }

  private connect(): void {
    const { welcome, friends } = this;
    if (!welcome || !friends) return;
    const { token, browser, owner, invite } = welcome;
    const applicant = { token, browser, owner, name: this.parts.caller.name() };
    this.link?.connect((listener) => {
      this.ownLink = friends.room.dial(applicant, { invite, host: "you" }, listener);
      return this.ownLink;
    });
  }

  private pulse(checkpoint: Checkpoint, urgent: boolean): void {
    clearInterval(this.ownPulse);
    this.checkpoint = checkpoint;
    this.urgent ||= urgent;
    this.friends?.pulse();
    const due = this.pulses % pulsesPerCheckpoint === 0;
    this.pulses++;
    if (due) this.socket?.say({ type: "load" });
    if ((due || this.urgent) && this.socket?.clear) this.sendCheckpoint(false);
  }

  private report(): void {
    if (this.status) this.tell({ type: "report", status: this.status });
  }

  private sendCheckpoint(final: boolean): void {
    const { checkpoint, urgent } = this;
    if (!this.confirmed || !checkpoint || checkpoint.length > maxTabCheckpointBytes) return;
    this.tell({ type: "checkpoint", data: toBase64(checkpoint), final, urgent });
    this.urgent = false;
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
    this.hangUp();
    this.friends?.detach();
    if (["moved", "ended", "operator"].includes(failure.code)) this.end(failure, false);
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
    this.hangUp();
    this.friends?.close();
  }

  private hangUp(): void {
    this.socket?.close();
    this.replaced?.close();
    this.socket = this.replaced = undefined;
    this.confirmed = false;
  }
}
