import { Connection, type Health } from "../../net/connection";
import { Failure, failureByReason } from "../../net/failure";
import { Impairment } from "../../net/impairment";
import type { Dial, HostKind, Packet, Transport } from "../../net/link";
import type { Request } from "../../sdk/frame";
import type { Intent } from "../../sdk/input/intent";
import { Store } from "../../sdk/store/store";
import type { Channel, CloseReason, Core } from "../../wasm/types";
import { ChatOutbox } from "./chat-outbox";
import type { Lab } from "./lab";
import { RestartWarning } from "./restart";
import { RoomClock } from "./room-clock";

const getSessionStorage = () => sessionStorage;

export interface UplinkState {
  health: Health;
  transport: Transport | undefined;
  /** The game is on the WebSocket, and not just for a moment. */
  stuck: boolean;
  /** Empty until the server has seated the player, and in an offline room. */
  invite: string;
  /** Known once the player is seated. */
  host: HostKind | undefined;
  /** The match stands still. */
  paused: boolean;
}

export interface UplinkParts {
  code: string;
  core: Core;
  dial: Dial;
  intent: Intent;
  lab: Lab;
  failed(failure: Failure): void;
}

/** Moves packets between the core and the connection, through the net lab's lag and loss. */
export class Uplink {
  readonly state = new Store<UplinkState>({
    health: "connecting",
    transport: undefined,
    stuck: false,
    invite: "",
    host: undefined,
    paused: false,
  });
  readonly chat: ChatOutbox;
  readonly restart = new RestartWarning();
  /** The player has given the seat up. */
  left = false;
  private readonly connection: Connection;
  private readonly up: Impairment;
  private readonly down: Impairment;
  private readonly unwatchLab: () => void;
  private readonly clock = new RoomClock();
  private unsentRename: Request | undefined;
  private inputsSent = 0;

  constructor(private readonly parts: UplinkParts) {
    this.chat = new ChatOutbox({
      code: parts.code,
      storage: getSessionStorage,
      send: ({ text, number }) => {
        if (this.answering) parts.core.request({ verb: "say", text, value: number });
        return this.answering;
      },
    });
    const conditions = () => parts.lab.state.value;
    this.up = new Impairment(conditions, (channel, packet) => this.connection.send(channel, packet));
    this.down = new Impairment(conditions, (channel, packet) => this.receive(channel, packet));
    this.unwatchLab = parts.lab.state.watch((lab) => parts.core.setTechniques(lab));
    this.connection = new Connection(parts.dial, {
      seated: (seating) => this.state.update(seating),
      paused: (paused) => {
        this.clock.hold(paused, performance.now());
        this.state.update({ paused });
      },
      routed: (transport, stuck = false) => {
        const last = this.state.value;
        if (transport !== last.transport || stuck !== last.stuck) this.state.update({ transport, stuck });
      },
      health: (health) => {
        this.state.update({ health });
        if (health === "open") this.sendUnsent();
      },
      fresh: () => this.startAfresh(),
      receive: (channel, packet) => this.down.pass(channel, packet),
      failed: parts.failed,
    });
  }

  get live(): boolean {
    return this.connection.live;
  }

  /** The time to give the core at that moment of the page's. */
  roomTime(now: number): number {
    return this.clock.read(now);
  }

  /** Forwards a packet from the core to the host. */
  send(channel: Channel, packet: Packet): void {
    if (channel === 0) this.inputsSent++;
    this.up.pass(channel, packet);
  }

  /** Runs and sends the inputs that are due. */
  advance(now: number): void {
    const { core, intent } = this.parts;
    const before = this.inputsSent;
    if (this.live) core.advance(this.roomTime(now), intent.controls);
    if (this.inputsSent > before || !this.live) intent.carried();
  }

  /** Chat and a rename wait for a host that is unreachable. Other requests, such as a kick, are dropped. */
  request(request: Request): void {
    if (request.verb === "leave") this.leave();
    if (request.verb === "say") this.chat.say(request.text);
    else if (request.verb === "rename" && !this.answering) this.unsentRename = request;
    else if (this.live) this.parts.core.request(request);
  }

  hostClosed(reason: CloseReason): void {
    this.connection.hostClosed(new Failure(failureByReason[reason]));
  }

  /** Only a room in this tab can pause, and only while nobody else is in it. */
  wantPause(wanted: boolean): void {
    this.connection.wantPause(wanted);
  }

  suspend(suspended: boolean): void {
    this.connection.suspend(suspended);
  }

  networkChanged(): void {
    this.connection.networkChanged();
  }

  close(): void {
    this.unwatchLab();
    this.chat.close();
    this.connection.close();
    this.up.clear();
    this.down.clear();
  }

  private get answering(): boolean {
    return this.live && this.state.value.health === "open";
  }

  private leave(): void {
    this.left = true;
    this.chat.discard();
    this.connection.leave();
  }

  private sendUnsent(): void {
    if (this.unsentRename) this.request(this.unsentRename);
    this.unsentRename = undefined;
    this.chat.resume();
  }

  /** The old world stays on screen until this moment, rather than an empty one. */
  private startAfresh(): void {
    this.up.clear();
    this.down.clear();
    this.parts.core.reset();
    this.parts.core.setTechniques(this.parts.lab.state.value);
    // One host can follow another with no change of health.
    if (this.answering) this.sendUnsent();
  }

  private receive(channel: Channel, packet: Packet): void {
    const now = performance.now();
    this.parts.core.receive(channel, packet, this.roomTime(now));
    // Packets keep arriving when frames are slow or the tab is hidden, so inputs keep leaving.
    this.advance(now);
  }
}
