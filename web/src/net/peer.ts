import type { Channel } from "../core/types";
import type { Packet } from "./link";
import { selectedRoute } from "./route";
import type { Upward } from "./signalling";

export interface PeerListener {
  say(message: Upward): void;
  /** The connection is open, or has moved to another candidate pair. */
  routed(route: "direct" | "relay"): void;
  receive(channel: Channel, packet: Packet): void;
  /** The channels have closed, or could not be set up. */
  broken(): void;
}

/** The WebRTC connection to a host, with its two negotiated channels. */
export class Peer {
  private readonly connection: RTCPeerConnection;
  private readonly channels: readonly [RTCDataChannel, RTCDataChannel];
  /** Orders the steps of negotiation, so that a candidate never runs ahead of its description. */
  private steps = Promise.resolve();
  private readonly earlyCandidates: RTCIceCandidateInit[] = [];
  private closed = false;

  constructor(
    configuration: RTCConfiguration,
    private readonly listener: PeerListener,
  ) {
    this.connection = new RTCPeerConnection(configuration);
    this.channels = [this.channel(0, { ordered: false, maxRetransmits: 0 }), this.channel(1, { ordered: true })];
    this.connection.onicecandidate = ({ candidate }) => {
      if (!candidate?.candidate) return;
      const { sdpMid, sdpMLineIndex } = candidate;
      listener.say({ type: "candidate", candidate: { candidate: candidate.candidate, sdpMid, sdpMLineIndex } });
    };
    this.connection.onconnectionstatechange = () => {
      if (this.connection.connectionState === "failed") listener.broken();
    };
    this.offer(false);
  }

  /** Whether ICE has a path, even if the handshakes on it are unfinished. */
  get hasPath(): boolean {
    return ["connected", "completed"].includes(this.connection.iceConnectionState);
  }

  restartIce(): void {
    if (this.connection.signalingState === "stable") this.offer(true);
  }

  accept(sdp: string): void {
    this.step(async () => {
      await this.connection.setRemoteDescription({ type: "answer", sdp });
      for (const candidate of this.earlyCandidates.splice(0)) this.addCandidate(candidate);
    });
  }

  addCandidate(candidate: RTCIceCandidateInit): void {
    this.step(async () => {
      if (this.connection.signalingState !== "stable") this.earlyCandidates.push(candidate);
      // One unusable candidate leaves the others to try.
      else await this.connection.addIceCandidate(candidate).catch(() => undefined);
    });
  }

  send(channel: Channel, packet: Packet): void {
    if (this.channels[channel].readyState === "open") this.channels[channel].send(packet);
  }

  /** Reports the route of the selected candidate pair, once the channels are open. */
  checkRoute(): void {
    if (this.channels[1].readyState !== "open") return;
    this.step(async () => {
      const route = selectedRoute(await this.connection.getStats());
      if (route && !this.closed) this.listener.routed(route);
    });
  }

  close(): void {
    this.closed = true;
    this.connection.onicecandidate = this.connection.onconnectionstatechange = null;
    for (const channel of this.channels) channel.onopen = channel.onmessage = channel.onclose = null;
    this.connection.close();
  }

  private channel(id: Channel, delivery: RTCDataChannelInit): RTCDataChannel {
    const channel = this.connection.createDataChannel(String(id), { ...delivery, id, negotiated: true });
    channel.binaryType = "arraybuffer";
    channel.onopen = () => this.checkRoute();
    channel.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => this.listener.receive(id, new Uint8Array(data));
    channel.onclose = () => this.listener.broken();
    return channel;
  }

  private offer(iceRestart: boolean): void {
    this.step(async () => {
      const offer = await this.connection.createOffer({ iceRestart });
      // Sent first, so that the host has it before any candidate that it leads to.
      if (!this.closed) this.listener.say({ type: "offer", sdp: offer.sdp ?? "" });
      await this.connection.setLocalDescription(offer);
    });
  }

  private step(run: () => Promise<void>): void {
    this.steps = this.steps.then(run).catch(() => {
      if (!this.closed) this.listener.broken();
    });
  }
}
