import type { Channel } from "../wasm/types";
import { isNumeric, withNumericCandidates, withoutRelatedAddress } from "./concealment";
import type { Packet } from "./link";
import { type PeerRoute, selectedRoute } from "./route";
import type { Negotiation } from "./signalling";

export interface PeerListener {
  say(message: Negotiation): void;
  /** The connection is open, or has moved to another candidate pair. */
  routed?(route: PeerRoute): void;
  receive(channel: Channel, packet: Packet): void;
  /** The channels have closed, or could not be set up. */
  broken(): void;
}

/** A browser counts only unsent bytes. Behind this many a snapshot or an input is stale before it leaves. */
const staleBehindBytes = 4096;
/** Nothing reliable may be dropped, so an end that falls this far behind is given up. */
const maxBacklogBytes = 1 << 20;
/** A browser says nothing when ICE moves to another pair. */
const routeCheckMs = 1000;

/** Browsers refuse a whole configuration for one URL that they dislike. That must cost only the URL. */
function connect(configuration: RTCConfiguration): RTCPeerConnection {
  try {
    return new RTCPeerConnection(configuration);
  } catch {
    const each = configuration.iceServers?.flatMap((server) =>
      [server.urls].flat().map((urls) => ({ ...server, urls })),
    );
    return new RTCPeerConnection({ ...configuration, iceServers: each?.filter(accepted) });
  }
}

function accepted(server: RTCIceServer): boolean {
  try {
    new RTCPeerConnection({ iceServers: [server] }).close();
    return true;
  } catch {
    return false;
  }
}

/** Either end of a WebRTC connection, with its two negotiated channels. It throws where WebRTC is turned off. */
class PeerEnd {
  protected readonly connection: RTCPeerConnection;
  private readonly channels: readonly [RTCDataChannel, RTCDataChannel];
  /** Orders the steps of negotiation, so that a candidate never runs ahead of its description. */
  private steps = Promise.resolve();
  private routeCheck: ReturnType<typeof setInterval> | undefined;
  private readonly concealed: boolean;
  private closed = false;

  constructor(
    configuration: RTCConfiguration,
    private readonly listener: PeerListener,
  ) {
    this.concealed = configuration.iceTransportPolicy === "relay";
    this.connection = connect(configuration);
    this.channels = [this.channel(0, { ordered: false, maxRetransmits: 0 }), this.channel(1, { ordered: true })];
    this.connection.onicecandidate = ({ candidate }) => {
      if (!candidate?.candidate) return;
      const { sdpMid, sdpMLineIndex } = candidate;
      const line = this.concealed ? withoutRelatedAddress(candidate.candidate) : candidate.candidate;
      listener.say({ type: "candidate", candidate: { candidate: line, sdpMid, sdpMLineIndex } });
    };
    this.connection.onconnectionstatechange = () => {
      if (this.connection.connectionState === "failed") listener.broken();
    };
  }

  addCandidate(candidate: RTCIceCandidateInit | undefined): void {
    if (this.concealed && !isNumeric(candidate?.candidate ?? "")) return;
    // One unusable candidate leaves the others to try.
    this.step(() => this.connection.addIceCandidate(candidate).catch(() => undefined));
  }

  send(id: Channel, packet: Packet): void {
    const channel = this.channels[id];
    if (channel.readyState !== "open" || (id === 0 && channel.bufferedAmount > staleBehindBytes)) return;
    if (channel.bufferedAmount > maxBacklogBytes) this.listener.broken();
    else channel.send(packet);
  }

  close(): void {
    this.closed = true;
    clearInterval(this.routeCheck);
    this.connection.onicecandidate = this.connection.onconnectionstatechange = null;
    for (const channel of this.channels) channel.onopen = channel.onmessage = channel.onclose = null;
    this.connection.close();
  }

  protected async describe(type: "offer" | "answer", { sdp = "" }: RTCSessionDescriptionInit): Promise<void> {
    // Sent first, so that the other end has it before any candidate that it leads to.
    if (!this.closed) this.listener.say({ type, sdp });
    await this.connection.setLocalDescription({ type, sdp });
  }

  protected takeDescription(type: "offer" | "answer", sdp: string): Promise<void> {
    return this.connection.setRemoteDescription({ type, sdp: this.concealed ? withNumericCandidates(sdp) : sdp });
  }

  protected step(run: () => Promise<void>): void {
    this.steps = this.steps.then(run).catch(() => {
      if (!this.closed) this.listener.broken();
    });
  }

  private opened(): void {
    if (!this.listener.routed || this.routeCheck || this.channels.some(({ readyState }) => readyState !== "open"))
      return;
    const check = () =>
      this.step(async () => {
        const route = selectedRoute(await this.connection.getStats());
        if (route && !this.closed) this.listener.routed?.(route);
      });
    this.routeCheck = setInterval(check, routeCheckMs);
    check();
  }

  private channel(id: Channel, delivery: RTCDataChannelInit): RTCDataChannel {
    const channel = this.connection.createDataChannel(String(id), { ...delivery, id, negotiated: true });
    channel.binaryType = "arraybuffer";
    channel.onopen = () => this.opened();
    channel.onmessage = ({ data }: MessageEvent<ArrayBuffer | string>) => {
      if (typeof data !== "string") this.listener.receive(id, new Uint8Array(data));
    };
    channel.onclose = () => this.listener.broken();
    return channel;
  }
}

/** A player's end, which makes the offer. */
export class Peer extends PeerEnd {
  constructor(configuration: RTCConfiguration, listener: PeerListener) {
    super(configuration, listener);
    this.step(async () => this.describe("offer", await this.connection.createOffer()));
  }

  accept(sdp: string): void {
    this.step(() => this.takeDescription("answer", sdp));
  }
}

/** The end in a tab that hosts. */
export class HostPeer extends PeerEnd {
  constructor(configuration: RTCConfiguration, offer: string, listener: PeerListener) {
    super(configuration, listener);
    this.step(async () => {
      await this.takeDescription("offer", offer);
      await this.describe("answer", await this.connection.createAnswer());
    });
  }
}
