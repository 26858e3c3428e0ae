/** Plays the sounds of every game. It is silent until `resume`. */
import { type Camera, Matrix4, Vector3, type Vector3Like } from "three";
import { VoiceBudget } from "./budget";
import { Drone } from "./drone";
import { Graph } from "./graph";
import { holdAudioSession } from "./session";
import { type Sound, type SoundKind, synthesise } from "./synth";

/** Each from 0 to 1. */
export type Volumes = Readonly<Record<"master" | SoundKind, number>>;

export type Speaker = Pick<Mixer, "play" | "playAt">;

const sampleRate = 44100;
/** The most sounds of the player's own that play at once. */
const centredVoices = 12;

export class Mixer {
  /** Scales the sounds that start from now on, from 0 to 1. */
  level = 1;
  private context: AudioContext | undefined;
  private graph: Graph | undefined;
  private droning: Drone | undefined;
  private volumes: Volumes = { master: 1, gunfire: 1, effect: 1, step: 1 };
  private muted = false;
  private readonly lifetime = new AbortController();
  private readonly buffers = new WeakMap<Sound, AudioBuffer>();
  private budget = new VoiceBudget();
  private readonly centredUntil = new Float64Array(centredVoices);
  private readonly worldToEars = new Matrix4();
  private readonly heard = new Vector3();

  /** Starts the sound. Browsers allow that only in answer to a click or a key. */
  resume(): void {
    if (this.lifetime.signal.aborted) return;
    if (!this.context || this.context.state === "closed") this.open();
    this.wake();
  }

  /** False until the browser has let the sound start. */
  get running(): boolean {
    return this.context?.state === "running";
  }

  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    if (!this.graph) return;
    holdAudioSession(this.loudness > 0);
    this.graph.master.gain.value = this.loudness;
    for (const [kind, fader] of Object.entries(this.graph.faders)) fader.gain.value = volumes[kind as SoundKind] ** 2;
  }

  /** Silences everything, whatever the volumes. */
  setMuted(muted: boolean): void {
    this.muted = muted;
    this.setVolumes(this.volumes);
  }

  /** The current master volume. Squared, a slider's travel sounds even. */
  get loudness(): number {
    return this.muted ? 0 : this.volumes.master ** 2;
  }

  /** All that is played, before any of the player's volumes. There is nothing before `resume`. */
  get buses(): readonly AudioNode[] {
    return Object.values(this.graph?.buses ?? {});
  }

  /** Renders sounds ahead of play, so that none stalls a frame. */
  prepare(sounds: Iterable<Sound>): void {
    for (const sound of sounds) this.buffer(sound);
  }

  /** Puts the ears at the camera. */
  listen(camera: Camera): void {
    this.worldToEars.copy(camera.matrixWorldInverse);
  }

  /** Plays one of the player's own sounds, centred. */
  play(sound: Sound): void {
    if (this.level === 0 || !this.graph || this.context?.state !== "running") return;
    const now = this.context.currentTime;
    for (let voice = 0; voice < centredVoices; voice++) {
      if ((this.centredUntil[voice] ?? 0) > now) continue;
      this.centredUntil[voice] = now + this.buffer(sound).duration;
      const source = this.start(this.context, sound);
      const out = this.level < 1 ? source.connect(new GainNode(this.context, { gain: this.level })) : source;
      out.connect(this.graph.buses[sound.kind]);
      return;
    }
  }

  /** Plays a sound from a place in the world, if it is in earshot and within budget. */
  playAt(sound: Sound, place: Vector3Like): void {
    if (this.level === 0 || !this.graph || this.context?.state !== "running") return;
    const distance = this.heard.copy(place).applyMatrix4(this.worldToEars).length();
    const claimed = this.budget.claim(sound.kind, distance, this.context.currentTime, this.buffer(sound).duration);
    const bus = this.graph.buses[sound.kind];
    this.graph.voices[claimed]?.take(
      this.start(this.context, sound),
      sound.kind,
      this.heard,
      distance,
      bus,
      this.level,
    );
  }

  /** Keeps up a rush of noise, such as wind, below a pitch. Call it in every frame; it fades when the calls stop. */
  drone(gain: number, hertz: number): void {
    if (!this.graph || this.context?.state !== "running") return;
    if (this.droning?.context !== this.context) this.droning = new Drone(this.context, this.graph.buses.effect);
    this.droning.set(gain * this.level, hertz);
  }

  dispose(): void {
    this.lifetime.abort();
    if (this.context) holdAudioSession(false);
    if (this.context?.state !== "closed") void this.context?.close();
    this.context = this.graph = undefined;
  }

  /** A phone call, a locked screen or a change of speakers suspends a context, and nothing else starts it again. */
  private open(): void {
    const { signal } = this.lifetime;
    this.context = new AudioContext({ latencyHint: "interactive" });
    this.graph = new Graph(this.context);
    this.centredUntil.fill(0);
    this.budget = new VoiceBudget();
    this.setVolumes(this.volumes);
    this.context.addEventListener("statechange", this.wake, { signal });
    document.addEventListener("visibilitychange", this.wake, { signal });
  }

  private readonly wake = (): void => {
    const { context } = this;
    if (document.hidden || !context || context.state === "running" || context.state === "closed") return;
    // A refusal leaves the game silent until the next gesture.
    context.resume().catch(() => {});
  };

  private start(context: AudioContext, sound: Sound): AudioBufferSourceNode {
    const source = context.createBufferSource();
    source.buffer = this.buffer(sound);
    source.playbackRate.value = 1 + (sound.vary ?? 0) * (Math.random() * 2 - 1);
    source.start();
    return source;
  }

  private buffer(sound: Sound): AudioBuffer {
    let buffer = this.buffers.get(sound);
    if (!buffer) {
      const samples = synthesise(sound, sampleRate);
      buffer = new AudioBuffer({ length: samples.length, sampleRate });
      buffer.copyToChannel(samples, 0);
      this.buffers.set(sound, buffer);
    }
    return buffer;
  }
}
