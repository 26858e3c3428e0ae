import type { Channel } from "../core/types";
import { protocolVersion } from "../generated/catalog";
import { Failure } from "./failure";
import type { Link, LinkListener, Packet } from "./link";
import { Peer } from "./peer";
import { socketUrl } from "./rooms";
import { type Downward, Signalling } from "./signalling";

export interface Ticket {
  server: string;
  code: string;
  name: string;
  token: string;
  password: string;
  /** Rules out the better routes. */
  transport: "relay" | "websocket" | undefined;
}

/** Time is counted in beats, which a busy page delays along with the events that it waits for. */
const beatMs = 1000;
const beatsToFindPath = 5;
const beatsToShakeHands = 15;

/** A link made through the signalling server: WebRTC if a path opens, and otherwise the socket itself. */
export class ServerLink implements Link {
  private readonly signalling: Signalling;
  private readonly pulse = setInterval(() => this.beat(), beatMs);
  private peer: Peer | undefined;
  private peerOpen = false;
  private peerBeats = 0;

  constructor(
    private readonly ticket: Ticket,
    private readonly listener: LinkListener,
  ) {
    const { server, code, name, token, password } = ticket;
    this.signalling = new Signalling(
      socketUrl(server, code),
      { type: "join", protocol: protocolVersion, name, token, password },
      {
        message: (message) => this.handle(message),
        receive: (channel, packet) => listener.receive(channel, packet),
        closed: (failure) => {
          if (!this.peerOpen) this.fail(failure);
        },
      },
    );
  }

  send(channel: Channel, packet: Packet): void {
    (this.peer ?? this.signalling).send(channel, packet);
  }

  reroute(): void {
    if (this.peerOpen && this.signalling.open) this.peer?.restartIce();
  }

  close(): void {
    clearInterval(this.pulse);
    this.signalling.close();
    this.peer?.close();
  }

  private handle(message: Downward): void {
    switch (message.type) {
      case "seated":
        this.listener.seated(message.invite);
        if (message.tunnelOnly || this.ticket.transport === "websocket") this.tunnel();
        else this.connect(message.iceServers ?? [], this.ticket.transport ?? "all");
        break;
      case "answer":
        this.peer?.accept(message.sdp);
        break;
      case "candidate":
        this.peer?.addCandidate(message.candidate);
        break;
      case "error": {
        const failure = new Failure(message.code, message.message);
        // Trouble between the server and the host need not touch a connection that is already open.
        if (!(this.peerOpen && failure.passing)) this.fail(failure);
      }
    }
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
      say: (message) => this.signalling.say(message),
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
