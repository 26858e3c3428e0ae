import type { Failure } from "../../net/failure";
import type { Packet } from "../../net/link";
import { openSocket } from "../../net/rooms";
import { serversWhere } from "../../net/route";
import { ServerLink } from "../../net/server-link";
import type { Downward, Seated, Upward } from "../../net/signalling";
import type { Channel, Core, Notice } from "../../wasm/types";
import { diagnose, type Finding, notOffered, type Observations, type Path, pathOf } from "./paths";

/** Time is counted in timer ticks ("beats"), so that a busy page, which delays events, delays the timeout too. */
const beatMs = 1000;
const beatsToFindPath = 10;
const beatsToFinish = 30;
/** Enough for the round trip to be that of the path, and not of the socket before it. After a stall they come in a burst, before any input has been answered. */
const snapshotsWanted = 70;
const snapshotsAtMost = 300;

const standingStill = { buttons: 0, right: 0, forward: 0, yaw: 0, pitch: 0, choice: 0 };

/** Joins a room with one path allowed, takes some snapshots by it, and leaves. */
export class Attempt {
  /** It rejects with the `Failure` of a server that turns the player away. */
  readonly finding: Promise<Finding>;
  /** Whether the room is left holding a seat. */
  seated = false;
  private resolve: (finding: Finding) => void = () => undefined;
  private reject: (failure: Failure) => void = () => undefined;
  private readonly link: ServerLink;
  private readonly pulse = setInterval(() => this.beat(), beatMs);
  private readonly observations: Observations = { relays: [], gathered: false, answer: "" };
  /** The count of snapshots when the path took the game over. */
  private routedAt: number | undefined;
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
    const transport = path === "websocket" || path === "direct" ? path : "relay";
    this.link = new ServerLink(
      {
        core,
        password,
        transport,
        open: () => openSocket(server, code),
        identity: () => ({ token }),
        name: () => name,
        admitted: () => undefined,
        uses: (url) => pathOf(url) === path,
        overhear: (message, sent) => this.overhear(message, sent),
      },
      {
        seated: () => undefined,
        paused: () => undefined,
        moving: () => undefined,
        restarted: () => core.reset(),
        routed: (route) => {
          if (route === transport) this.routedAt ??= core.stats(performance.now()).snapshots;
        },
        receive: (channel, packet) => this.receive(channel, packet),
        failed: (failure) =>
          this.success || failure.code === "unreachable" ? this.finish("websocket") : this.reject(failure),
      },
    );
  }

  /** Forwards a packet from the core to the host. */
  send(channel: Channel, packet: Packet): void {
    this.link.send(channel, packet);
  }

  notice(notice: Notice): void {
    if (notice.type === "closed") this.finish();
  }

  private overhear(message: Upward | Downward, sent: boolean): void {
    if (message.type === "seated") this.sit(message);
    else if (message.type === "answer") this.observations.answer = message.sdp;
    else if (message.type === "candidate" && sent) this.observations.gathered = true;
  }

  private sit({ iceServers, tunnelOnly = false }: Seated): void {
    const { path } = this;
    this.seated = true;
    this.beats = 0;
    this.observations.relays = serversWhere(iceServers ?? [], (url) => pathOf(url) === path).flatMap(
      ({ urls }) => urls,
    );
    if (path === "websocket") return;
    if (path === "direct" ? tunnelOnly : this.observations.relays.length === 0) {
      this.resolve(notOffered(path, tunnelOnly));
    } else if (typeof RTCPeerConnection !== "function") {
      this.resolve({ verdict: "fails", detail: "A setting or an extension has turned WebRTC off in this browser." });
    }
  }

  private receive(channel: Channel, packet: Packet): void {
    const now = performance.now();
    this.core.receive(channel, packet, now);
    this.core.advance(now, standingStill);
    const { snapshots: all, rttMs } = this.core.stats(now);
    const snapshots = all - (this.routedAt ?? all);
    if (this.success || snapshots < (rttMs > 0 ? snapshotsWanted : snapshotsAtMost)) return;
    this.success = {
      verdict: "works",
      detail: rttMs > 0 ? `${Math.ceil(rttMs)} ms there and back` : "Snapshots arrive.",
    };
    this.seated = false;
    this.core.request({ verb: "leave" });
  }

  private beat(): void {
    this.beats++;
    if (this.beats >= (this.seated && this.routedAt === undefined ? beatsToFindPath : beatsToFinish)) this.finish();
  }

  private finish(blamed = this.path): void {
    this.resolve(this.success ?? diagnose(blamed, this.observations));
  }

  private close(): void {
    clearInterval(this.pulse);
    this.link.close();
  }
}
