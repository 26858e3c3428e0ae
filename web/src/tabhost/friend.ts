import { relayOnly } from "../net/concealment";
import type { Failure } from "../net/failure";
import type { Packet } from "../net/link";
import { HostPeer } from "../net/peer";
import type { Channel } from "../wasm/types";
import type { FromPlayer, Join, ToPlayer } from "./host-socket";
import type { Guest, RoomHost } from "./room-host";

/** The connection to one friend through the signalling server. */
export interface Call {
  say(message: ToPlayer): void;
  send(channel: Channel, frame: Packet): void;
  /** Whether this tab's player lets friends see their IP address. */
  showsAddress(): boolean;
  /** The room has ended it. */
  ended(): void;
}

/** The room's last message needs time to arrive. */
const partingMs = 2000;
const maxCandidates = 64;

/** A friend's socket. The room's gateway decides all that is said on it, as it does on a host node. */
export class FriendSocket {
  private readonly guest: Guest;
  /** The peer connection that it last offered, whose candidates follow. */
  private offered: { path: number; peer: FriendPeer } | undefined;

  /** `peers` holds every friend's open peer connections, which outlive their sockets. */
  constructor(
    private readonly room: RoomHost,
    private readonly join: Join,
    private readonly call: Call,
    private readonly peers: Set<FriendPeer>,
  ) {
    const { protocol = 0, token, secret = "", dial = 0, name = "", browser, owner, knock, watch } = join;
    const applicant = { token, name, browser, owner, knock, watch };
    this.guest = room.connect((guest) => ({ type: "join", guest, protocol, secret, dial, ...applicant }), {
      seated: (session) => call.say({ type: "seated", session }),
      receive: call.send,
      ended: (failure) => this.end(failure),
    });
  }

  hear(message: FromPlayer): void {
    if (message.type === "hangup") this.guest.release();
    else if (message.type === "tunnel")
      this.room.order({ type: "tunnel", guest: this.guest.id, session: message.session ?? 0 });
    else if (message.type === "offer") this.answer(message.path, message.sdp);
    else if (message.type === "candidate" && message.path === this.offered?.path)
      this.offered.peer.addCandidate(message.candidate);
  }

  receive(channel: Channel, frame: Packet): void {
    this.guest.send(channel, frame);
  }

  private answer(path: number, sdp: string): void {
    // An answer repeats each section of its offer, and the server ends a host whose message is too long.
    if (sdp.match(/^m=\S*/gm)?.join() !== "m=application") return;
    const { iceServers } = this.join;
    const configuration = this.call.showsAddress() ? { iceServers } : relayOnly({ iceServers });
    // With no answer, the friend plays on by the socket.
    if (!configuration) return;
    const offer = { socket: this.guest.id, path, sdp, configuration };
    this.offered = { path, peer: new FriendPeer(this.room, offer, this.call, this.peers) };
  }

  private end({ code, message }: Failure): void {
    this.call.say(code === "lost" ? { type: "hangup" } : { type: "error", code, message });
    this.call.ended();
  }
}

interface Offer {
  socket: number;
  path: number;
  sdp: string;
  configuration: RTCConfiguration;
}

/** One peer connection of a friend. It is made only once the gateway has taken its offer. */
export class FriendPeer {
  private readonly guest: Guest;
  private peer: HostPeer | undefined;
  private readonly candidates: RTCIceCandidateInit[] = [];
  private parting: ReturnType<typeof setTimeout> | undefined;

  constructor(
    room: RoomHost,
    offer: Offer,
    call: Call,
    private readonly all: Set<FriendPeer>,
  ) {
    this.guest = room.connect((guest) => ({ type: "offer", guest, socket: offer.socket, path: offer.path }), {
      seated: () => this.answer(offer, call),
      receive: (channel, frame) => this.peer?.send(channel, frame),
      ended: () => {
        if (this.peer) this.parting = setTimeout(() => this.close(), partingMs);
      },
    });
  }

  addCandidate(candidate: RTCIceCandidateInit): void {
    if (this.candidates.length >= maxCandidates) return;
    this.candidates.push(candidate);
    this.peer?.addCandidate(candidate);
  }

  close(): void {
    clearTimeout(this.parting);
    this.peer?.close();
    this.guest.release();
    this.all.delete(this);
  }

  private answer({ path, sdp, configuration }: Offer, call: Call): void {
    try {
      this.peer = new HostPeer(configuration, sdp, {
        say: (message) => call.say({ ...message, path }),
        receive: (channel, frame) => this.guest.send(channel, frame),
        broken: () => this.close(),
      });
    } catch {
      // This browser has no WebRTC.
      this.close();
      return;
    }
    this.all.add(this);
    for (const candidate of this.candidates) this.peer.addCandidate(candidate);
  }
}
