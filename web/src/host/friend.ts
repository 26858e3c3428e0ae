import type { Channel } from "../core/types";
import type { Failure, Refusal } from "../net/failure";
import type { Packet } from "../net/link";
import { HostPeer } from "../net/peer";
import type { FromPlayer, Join, ToPlayer } from "./host-socket";
import { pulseMs } from "./messages";
import type { Guest, RoomHost } from "./room-host";

/** A friend's session on the host's socket. */
export interface FriendSession {
  say(message: ToPlayer): void;
  tunnel(channel: Channel, packet: Packet): void;
}

const pulsesToConnect = 30_000 / pulseMs;
/** The room's last message needs time to arrive. A page that has read it hangs up sooner. */
const pulsesToPart = 2000 / pulseMs;

const refusals: Partial<Record<Refusal, string>> = {
  full: "The room is full.",
  locked: "The room's leader has locked it.",
  kicked: "The room's leader has removed you from it.",
  busy: "Too many people are joining the room at once.",
};

/** One other player's connection to the room in this tab: over WebRTC, or through the signalling server. */
export class Friend {
  private readonly guest: Guest;
  private peer: HostPeer | undefined;
  private way: "none" | "peer" | "tunnel" = "none";
  private seated = false;
  /** Until this connection is given up, unless it is in use. */
  private pulsesLeft = pulsesToConnect;

  constructor(
    room: RoomHost,
    private readonly join: Join,
    private session: FriendSession | undefined,
    private readonly gone: () => void,
  ) {
    this.guest = room.admit(
      { token: join.token, name: join.name ?? "" },
      {
        seated: () => {
          this.seated = true;
          this.session?.say({ type: "seated" });
        },
        receive: (channel, packet) => {
          if (this.way === "tunnel") this.session?.tunnel(channel, packet);
          else this.peer?.send(channel, packet);
        },
        ended: (failure) => this.part(failure),
      },
    );
  }

  hear(message: FromPlayer): void {
    if (message.type === "hangup") this.detach();
    else if (!this.seated || this.way === "tunnel") return;
    else if (message.type === "tunnel") this.connect("tunnel");
    else if (message.type === "offer") this.answer(message.sdp);
    else if (message.type === "candidate") this.openPeer()?.addCandidate(message.candidate);
  }

  receiveTunnelled(channel: Channel, packet: Packet): void {
    if (this.way === "tunnel") this.guest.send(channel, packet);
  }

  /** The session is over. Open channels outlive it. */
  detach(): void {
    this.session = undefined;
    if (this.way !== "peer") this.close();
  }

  pulse(): void {
    if (--this.pulsesLeft > 0) return;
    this.session?.say({ type: "hangup" });
    this.close();
  }

  close(): void {
    this.closePeer();
    this.guest.release();
    this.gone();
  }

  /** An answer repeats each section of its offer, and the server ends a host whose message is too long. */
  private answer(sdp: string): void {
    if (sdp.match(/^m=\S*/gm)?.join() === "m=application") this.openPeer()?.answer(sdp);
  }

  private openPeer(): HostPeer | undefined {
    try {
      this.peer ??= new HostPeer(
        { iceServers: this.join.iceServers },
        {
          say: (message) => this.session?.say(message),
          routed: () => this.connect("peer"),
          receive: (channel, packet) => this.guest.send(channel, packet),
          broken: () => this.losePeer(),
        },
      );
    } catch {
      // This browser has no WebRTC. With no answer, the friend asks for the tunnel.
    }
    return this.peer;
  }

  private connect(way: "peer" | "tunnel"): void {
    if (way === this.way) return;
    if (way === "tunnel") this.closePeer();
    this.way = way;
    this.pulsesLeft = Number.POSITIVE_INFINITY;
    this.guest.connect(way === "tunnel");
  }

  /** While the session lasts, the friend may yet ask for the tunnel. */
  private losePeer(): void {
    this.closePeer();
    this.way = "none";
    this.pulsesLeft = Math.min(this.pulsesLeft, pulsesToConnect);
    if (!this.session) this.close();
  }

  private closePeer(): void {
    this.peer?.close();
    this.peer = undefined;
  }

  private part({ code }: Failure): void {
    if (!this.seated) {
      const refusal = code as Refusal;
      this.session?.say({ type: "error", code: refusal, message: refusals[refusal] ?? "The room cannot seat you." });
    }
    this.seated = false;
    this.pulsesLeft = pulsesToPart;
  }
}
