import type { SocketLike } from "../api";
import { Route, socketPath } from "../generated/bridge";
import { protocolVersion } from "../generated/catalog";
import type { Channel, Core, PlayerSession } from "../wasm/types";
import { relayOnly } from "./concealment";
import { Failure, type FailureCode } from "./failure";
import type { Link, LinkListener, Packet } from "./link";
import { Peer } from "./peer";
import { serversWhere } from "./route";
import {
  type Downward,
  type Identity,
  type Pass,
  type RestartNotice,
  type Seated,
  Signalling,
  type Upward,
} from "./signalling";
import { newToken } from "./token";

/** Rules out the other routes, but for the WebSocket. */
export type RouteLimit = "direct" | "relay" | "websocket" | undefined;

/** One player's dealings with the signalling server, which outlast each link. */
export interface Caller {
  core: Pick<Core, "newSession">;
  /** Opens a player's socket to the room. It may throw. */
  open(): SocketLike;
  /** There is only one socket to be had, so the link ends with it. */
  soleSocket?: boolean;
  identity(): Identity;
  name(): string;
  password: string;
  transport: RouteLimit;
  /** Whether the player lets other players see their IP address. Without it they do not. */
  showsAddress?(): boolean;
  admitted(pass: Pass): void;
  warned?(restart: RestartNotice | undefined): void;
  /** The server has asked this tab to host the room. */
  askedToHost?(secret: string): void;
  /** For the connection check: which of the server's STUN and relay URLs to use, and every message on the socket. */
  uses?(url: string): boolean;
  overhear?(message: Upward | Downward, sent: boolean): void;
}

const routesWithin = { any: Route.direct | Route.relay, direct: Route.direct, relay: Route.relay, websocket: 0 };

/**
 * A link made through the signalling server. The session in the core decides when to dial, and which paths carry the
 * game. This does its I/O: one socket, another that is opening, and the peer connections.
 */
export class ServerLink implements Link {
  private readonly session: PlayerSession;
  private readonly secret = newToken();
  private socket: Signalling | undefined;
  private opening: Signalling | undefined;
  private dials = 0;
  private readonly peers = new Map<number, Peer>();
  /** Whether the peer connection that last told its route is on a relay over TCP. */
  private onTcpRelay = false;
  private seated: Seated | undefined;
  private state = { route: 0, stuck: false, moving: false };
  /** Why the last socket closed. */
  private cause: Failure | undefined;

  constructor(
    private readonly caller: Caller,
    private readonly listener: LinkListener,
  ) {
    this.session = caller.core.newSession({
      dial: () => this.dial(),
      cancelDial: () => this.opening?.close(),
      tunnel: (session) => this.say({ type: "tunnel", session }),
      report: (hearing) => this.say({ type: hearing ? "hearing" : "silence" }),
      openPeer: (path, routes) => this.openPeer(path, routes),
      closePeer: (path) => {
        this.peers.get(path)?.close();
        this.peers.delete(path);
      },
      send: (path, channel, frame) => (path === socketPath ? this.socket : this.peers.get(path))?.send(channel, frame),
      begin: () => listener.restarted(),
      deliver: (channel, message) => listener.receive(channel, message),
      changed: (state) => {
        this.state = state;
        this.announceRoute();
      },
      fail: (code) => this.fail(this.cause?.code === code ? this.cause : new Failure(failureOf(code))),
    });
    const webRTC = typeof RTCPeerConnection === "function";
    this.session.start(webRTC ? routesWithin[caller.transport ?? "any"] : 0);
  }

  send(channel: Channel, packet: Packet): void {
    this.session.send(channel, packet);
  }

  networkChanged(): void {
    this.session.networkChanged();
  }

  close(): void {
    this.session.close();
    this.socket?.close();
    this.opening?.close();
    for (const peer of this.peers.values()) peer.close();
  }

  private dial(): void {
    try {
      if (this.caller.soleSocket && this.dials > 0) throw new Failure("closed");
      const socket: Signalling = new Signalling(this.caller.open(), {
        opened: () => this.join(socket),
        message: (message) => this.hear(message),
        receive: (channel, frame) => this.session.receive(socketPath, channel, frame),
        closed: (failure) => this.lose(socket, failure),
      });
      this.opening = socket;
    } catch (error) {
      this.cause = Failure.from(error, "unreachable");
      // A link tells its listener nothing before it has been made.
      queueMicrotask(() => this.session.dialFailed());
    }
  }

  private join(socket: Signalling): void {
    const { caller, secret } = this;
    this.socket?.close();
    this.socket = socket;
    this.opening = undefined;
    // A server that has yet to restart repeats its warning.
    caller.warned?.(undefined);
    this.dials++;
    this.say({
      type: "join",
      protocol: protocolVersion,
      name: caller.name(),
      password: caller.password,
      secret,
      dial: this.dials,
      epoch: this.seated?.epoch,
      ...caller.identity(),
    });
    this.session.socketOpened();
  }

  private lose(socket: Signalling | undefined, failure: Failure): void {
    socket?.close();
    this.cause = failure;
    if (this.caller.soleSocket) this.fail(failure.passing ? new Failure("closed") : failure);
    else if (socket !== this.socket) this.session.dialFailed();
    else this.session.socketClosed(failure.code === "unreachable" ? "" : failure.code);
  }

  private say(message: Upward): void {
    this.caller.overhear?.(message, true);
    this.socket?.say(message);
  }

  private hear(message: Downward): void {
    this.caller.overhear?.(message, false);
    switch (message.type) {
      case "seated":
        this.sit(message);
        break;
      case "renewed":
        this.caller.admitted(message);
        break;
      case "notice":
        this.caller.warned?.(message.restart);
        break;
      case "answer":
        this.peers.get(message.path)?.accept(message.sdp);
        break;
      case "candidate":
        this.peers.get(message.path)?.addCandidate(message.candidate);
        break;
      case "ask":
        this.session.asked();
        break;
      case "noted":
        this.session.noted();
        break;
      case "moved":
        this.session.moved();
        break;
      case "hosting":
        this.caller.askedToHost?.(message.secret);
        this.fail(new Failure("moved"));
        break;
      case "error":
        this.lose(this.socket, new Failure(failureOf(message.code), message.message));
    }
  }

  private sit(seated: Seated): void {
    const { session = 0, invite = "", tunnelOnly, playerHosted, ticket } = seated;
    // A tab may claim the last host's session, and must not inherit connections that show this browser's address.
    if (playerHosted && this.seated && seated.epoch !== this.seated.epoch) this.session.moved();
    this.seated = seated;
    if (ticket) this.caller.admitted({ ticket, invite });
    this.listener.seated({ invite, host: playerHosted ? "player" : "node" });
    const relay = this.servers(Route.relay).length > 0 ? Route.relay : 0;
    this.session.seated(session, tunnelOnly ? 0 : Route.direct | relay);
    this.announceRoute();
  }

  private announceRoute(): void {
    const { route, stuck, moving } = this.state;
    if (moving) this.listener.moving();
    else this.listener.routed(route === 0 ? "websocket" : route === Route.relay ? "relay" : "direct", stuck);
  }

  /**
   * The servers for a try at some routes. A browser stops gathering once it has connected, so one lost
   * packet can leave it on a relay over TCP. The try for a better path then includes the relay over UDP.
   */
  private servers(routes: number): RTCIceServer[] {
    const better = this.onTcpRelay ? /^(stun:|turn:(?!.*transport=tcp))/ : /^stun/;
    const urls = routes === Route.direct ? better : /^turn/;
    const wanted = (url: string) => urls.test(url) && (this.caller.uses?.(url) ?? true);
    return serversWhere(this.seated?.iceServers ?? [], wanted);
  }

  /** Undefined when the try could only show this browser's address to a player who may not see it. */
  private configuration(routes: number): RTCConfiguration | undefined {
    const iceServers = this.servers(routes);
    const conceal = this.seated?.playerHosted && !this.caller.showsAddress?.();
    return conceal || routes === Route.relay ? relayOnly({ iceServers }) : { iceServers };
  }

  private openPeer(path: number, routes: number): void {
    const configuration = this.configuration(routes);
    if (!configuration) {
      this.session.peerClosed(path);
      return;
    }
    try {
      const peer = new Peer(configuration, {
        say: (message) => this.say({ ...message, path }),
        routed: (route) => {
          this.onTcpRelay = route === "tcpRelay";
          this.session.peerOpened(path, route === "direct" ? Route.direct : Route.relay);
        },
        receive: (channel, frame) => this.session.receive(path, channel, frame),
        broken: () => this.session.peerClosed(path),
      });
      this.peers.set(path, peer);
    } catch {
      // Privacy settings and extensions turn WebRTC off.
      this.session.peerClosed(path);
    }
  }

  private fail(failure: Failure): void {
    this.close();
    this.listener.failed(failure);
  }
}

/** To the page, a room that it has left is one that has ended. */
function failureOf(code: string): FailureCode {
  return code === "left" ? "ended" : (code as FailureCode);
}
