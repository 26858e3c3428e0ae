import type { SocketLike } from "../api";
import type { Channel } from "../core/types";
import { protocolVersion } from "../generated/catalog";
import { Failure } from "./failure";
import type { Link, LinkListener, Packet } from "./link";
import { Peer } from "./peer";
import { type Downward, type Identity, type Seated, Signalling, type Upward } from "./signalling";

/** Rules out the better routes. */
export type RouteLimit = "relay" | "websocket" | undefined;

/** One player's dealings with the signalling server, which outlast each link. */
export interface Caller {
  /** Opens a player's socket to the room. */
  open(): SocketLike;
  identity(): Identity;
  name(): string;
  password: string;
  transport: RouteLimit;
  ticketed(ticket: string): void;
  /** The server has asked this tab to host the room. */
  appointed?(secret: string): void;
}

/** Time is counted in beats, which a busy page delays along with the events that it waits for. */
const beatMs = 1000;
const beatsToFindPath = 5;
const beatsToShakeHands = 15;
const mostBeatsBetweenAttaches = 4;

/** A link made through the signalling server: WebRTC if a path opens, and otherwise the socket itself. */
export class ServerLink implements Link {
  private signalling: Signalling;
  private readonly pulse = setInterval(() => this.beat(), beatMs);
  private peer: Peer | undefined;
  private peerOpen = false;
  private peerBeats = 0;
  private epoch = 0;
  /** Only the socket that joined reaches the host. Those attached later just hear of a move. */
  private joined = true;
  private attaches = 0;
  private beatsToAttach = Number.POSITIVE_INFINITY;

  constructor(
    private readonly caller: Caller,
    private readonly listener: LinkListener,
  ) {
    const { password } = caller;
    this.signalling = this.call({
      type: "join",
      protocol: protocolVersion,
      name: caller.name(),
      password,
      ...caller.identity(),
    });
  }

  send(channel: Channel, packet: Packet): void {
    (this.peer ?? this.signalling).send(channel, packet);
  }

  reroute(): void {
    if (this.peerOpen && this.joined) this.peer?.restartIce();
  }

  close(): void {
    clearInterval(this.pulse);
    this.signalling.close();
    this.peer?.close();
  }

  private call(greeting: Upward): Signalling {
    return new Signalling(this.caller.open(), greeting, {
      message: (message) => this.handle(message),
      receive: (channel, packet) => this.listener.receive(channel, packet),
      closed: (failure) => this.detach(failure),
    });
  }

  private handle(message: Downward): void {
    switch (message.type) {
      case "seated":
        this.sit(message);
        break;
      case "answer":
        this.peer?.accept(message.sdp);
        break;
      case "candidate":
        this.peer?.addCandidate(message.candidate);
        break;
      case "attached":
        this.attaches = 0;
        break;
      case "hosting":
        this.caller.appointed?.(message.secret);
        this.fail(new Failure("moved"));
        break;
      case "moved":
        this.fail(new Failure("moved"));
        break;
      case "error":
        this.detach(new Failure(message.code, message.message));
    }
  }

  private sit({ iceServers, invite = "", tunnelOnly, epoch = 0, playerHosted, ticket }: Seated): void {
    this.epoch = epoch;
    if (ticket) this.caller.ticketed(ticket);
    this.listener.seated({ invite, host: playerHosted ? "player" : "node" });
    if (tunnelOnly || this.caller.transport === "websocket") this.tunnel();
    else this.connect(iceServers ?? [], this.caller.transport ?? "all");
  }

  /** The socket is over. Trouble with the server need not touch channels that are already open. */
  private detach(failure: Failure): void {
    if (!this.peerOpen || (this.joined && !failure.passing)) {
      this.fail(failure);
      return;
    }
    this.signalling.close();
    this.joined = false;
    if (failure.passing) this.beatsToAttach = Math.min(++this.attaches, mostBeatsBetweenAttaches);
  }

  private connect(iceServers: RTCIceServer[], iceTransportPolicy: RTCIceTransportPolicy): void {
    try {
      this.peer = this.openPeer({ iceServers, iceTransportPolicy });
    } catch {
      // Privacy settings and extensions remove WebRTC altogether.
      this.tunnel();
    }
  }

  private openPeer(configuration: RTCConfiguration): Peer {
    return new Peer(configuration, {
      say: (message) => {
        if (this.joined) this.signalling.say(message);
      },
      routed: (route) => {
        this.peerOpen = true;
        this.listener.routed(route);
      },
      receive: (channel, packet) => {
        this.peerOpen = true;
        this.listener.receive(channel, packet);
      },
      broken: () => (this.peerOpen ? this.fail(new Failure("lost")) : this.tunnel()),
    });
  }

  private beat(): void {
    if (!this.peer) return;
    if (this.peerOpen) this.peer.checkRoute();
    else if (++this.peerBeats >= (this.peer.hasPath ? beatsToShakeHands : beatsToFindPath)) this.tunnel();
    if (--this.beatsToAttach === 0) {
      this.signalling = this.call({ type: "attach", epoch: this.epoch, ...this.caller.identity() });
    }
  }

  private tunnel(): void {
    this.signalling.say({ type: "tunnel" });
    this.peer?.close();
    this.peer = undefined;
    this.listener.routed("websocket");
  }

  private fail(failure: Failure): void {
    this.close();
    this.listener.failed(failure);
  }
}
