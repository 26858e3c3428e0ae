import type { Channel, Core, Notice } from "../core/types";
import { protocolVersion } from "../generated/catalog";
import { Failure } from "../net/failure";
import type { Packet } from "../net/link";
import { Peer } from "../net/peer";
import { openSocket } from "../net/rooms";
import { type Downward, Signalling } from "../net/signalling";
import { type Clues, diagnose, type Finding, notOffered, type Path, relaysFor } from "./paths";

/** Time is counted in beats, which a busy page delays along with the events that it waits for. */
const beatMs = 1000;
const beatsToFindPath = 8;
const beatsToFinish = 30;
/** Enough for the round trip to settle. After a stall they come in a burst, before any input has been answered. */
const snapshotsWanted = 30;
const snapshotsAtMost = 300;

const standingStill = { buttons: 0, right: 0, forward: 0, yaw: 0, pitch: 0, choice: 0 };

/** Joins a room by one path and no other, takes some snapshots, and leaves. */
export class Attempt {
  /** It rejects with the `Failure` of a server that turns the player away. */
  readonly finding: Promise<Finding>;
  /** Whether the room is left holding a seat. */
  seated = false;
  private resolve: (finding: Finding) => void = () => undefined;
  private reject: (failure: Failure) => void = () => undefined;
  private readonly signalling: Signalling;
  private readonly pulse = setInterval(() => this.beat(), beatMs);
  private readonly clues: Clues = { relays: [], gathered: false, answer: "" };
  private peer: Peer | undefined;
  private beats = 0;
  private success: Finding | undefined;

  constructor(
    { server, code, name, token, password }: Record<"server" | "code" | "name" | "token" | "password", string>,
    private readonly path: Path,
    private readonly core: Core,
  ) {
    this.finding = new Promise<Finding>((resolve, reject) => {
      this.resolve = resolve;
      this.reject = reject;
    }).finally(() => this.close());
    core.reset();
    this.signalling = new Signalling(
      openSocket(server, code),
      { type: "join", protocol: protocolVersion, name, token, password },
      {
        message: (message) => this.handle(message),
        receive: (channel, packet) => this.receive(channel, packet),
        closed: () => this.finish("websocket"),
      },
    );
  }

  /** Takes what the core sends. */
  send(channel: Channel, packet: Packet): void {
    (this.peer ?? this.signalling).send(channel, packet);
  }

  notice(notice: Notice): void {
    if (notice.type === "closed") this.finish();
  }

  private handle(message: Downward): void {
    if (message.type === "seated") {
      this.seated = true;
      this.connect(message.iceServers ?? [], message.tunnelOnly ?? false);
    } else if (message.type === "answer") {
      this.clues.answer = message.sdp;
      this.peer?.accept(message.sdp);
    } else if (message.type === "candidate") {
      this.peer?.addCandidate(message.candidate);
    } else if (!this.success) {
      this.reject(message.type === "error" ? new Failure(message.code, message.message) : new Failure("moved"));
    }
  }

  private connect(offered: RTCIceServer[], tunnelOnly: boolean): void {
    const direct = this.path === "direct";
    const iceServers = relaysFor(this.path, offered);
    this.clues.relays = iceServers.flatMap(({ urls }) => urls);
    if (this.path === "websocket") this.signalling.say({ type: "tunnel" });
    else if (direct ? tunnelOnly : iceServers.length === 0) this.resolve(notOffered(this.path, tunnelOnly));
    else this.openPeer({ iceServers, iceTransportPolicy: direct ? "all" : "relay" });
  }

  private openPeer(configuration: RTCConfiguration): void {
    this.beats = 0;
    try {
      this.peer = new Peer(configuration, {
        say: (message) => {
          this.clues.gathered ||= message.type === "candidate";
          this.signalling.say(message);
        },
        routed: () => undefined,
        receive: (channel, packet) => this.receive(channel, packet),
        broken: () => this.finish(),
      });
    } catch {
      this.resolve({ verdict: "fails", detail: "A setting or an extension has turned WebRTC off in this browser." });
    }
  }

  private receive(channel: Channel, packet: Packet): void {
    const now = performance.now();
    this.core.receive(channel, packet, now);
    this.core.advance(now, standingStill);
    const { snapshots, rttMs } = this.core.stats(now);
    if (this.success || snapshots < (rttMs > 0 ? snapshotsWanted : snapshotsAtMost)) return;
    this.success = {
      verdict: "works",
      detail: rttMs > 0 ? `${Math.ceil(rttMs)} ms there and back` : "Snapshots arrive.",
    };
    this.seated = false;
    this.core.request({ verb: "leave" });
  }

  private beat(): void {
    if (++this.beats >= (this.peer && !this.peer.hasPath ? beatsToFindPath : beatsToFinish)) this.finish();
  }

  private finish(blamed = this.path): void {
    this.resolve(this.success ?? diagnose(blamed, this.clues));
  }

  private close(): void {
    clearInterval(this.pulse);
    this.signalling.close();
    this.peer?.close();
  }
}
