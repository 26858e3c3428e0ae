/** The audio nodes: voices into a bus for each kind of sound, then the player's volumes and a limiter. */
import type { Vector3Like } from "three";
import { voiceCount } from "./budget";
import type { SoundKind } from "./synth";

/** The distance in metres within which each kind is at full volume. */
const fullVolumeWithin: Record<SoundKind, number> = { gunfire: 7, effect: 4, step: 2.5 };

/** The nodes of one placed sound, reused by the next. */
class Voice {
  private readonly air: BiquadFilterNode;
  private readonly level: GainNode;
  private readonly panner: PannerNode;
  private source: AudioBufferSourceNode | undefined;

  constructor(context: BaseAudioContext) {
    this.air = new BiquadFilterNode(context, { type: "lowpass", Q: 0 });
    this.panner = new PannerNode(context);
    this.level = new GainNode(context);
    this.air.connect(this.level).connect(this.panner);
  }

  take(
    source: AudioBufferSourceNode,
    kind: SoundKind,
    from: Vector3Like,
    distance: number,
    bus: AudioNode,
    level: number,
  ): void {
    this.source?.stop();
    this.source = source;
    this.level.gain.value = level;
    // A far sound is dull as well as quiet.
    this.air.frequency.value = Math.min(source.context.sampleRate / 2, 16000 / (1 + distance / 9));
    // Only a shot is worth the cost of telling front from behind.
    this.panner.panningModel = kind === "gunfire" ? "HRTF" : "equalpower";
    this.panner.refDistance = fullVolumeWithin[kind];
    this.panner.positionX.value = from.x;
    this.panner.positionY.value = from.y;
    this.panner.positionZ.value = from.z;
    this.panner.disconnect();
    this.panner.connect(bus);
    source.connect(this.air);
  }
}

export class Graph {
  readonly master: GainNode;
  /** Each is at full volume, and leads to the fader of its kind. */
  readonly buses: Readonly<Record<SoundKind, GainNode>>;
  readonly faders: Readonly<Record<SoundKind, GainNode>>;
  readonly voices: readonly Voice[];

  constructor(context: BaseAudioContext) {
    const gain = () => new GainNode(context);
    this.master = gain();
    this.buses = { gunfire: gain(), effect: gain(), step: gain() };
    this.faders = { gunfire: gain(), effect: gain(), step: gain() };
    for (const [kind, bus] of Object.entries(this.buses))
      bus.connect(this.faders[kind as SoundKind]).connect(this.master);
    this.voices = Array.from({ length: voiceCount }, () => new Voice(context));
    limit(this.master).connect(context.destination);
  }
}

/** Keeps a mix from clipping, and returns the node that it comes out of. */
export function limit(mix: AudioNode): AudioNode {
  const limiter = new DynamicsCompressorNode(mix.context, {
    threshold: -9,
    knee: 6,
    ratio: 16,
    attack: 0.002,
    release: 0.15,
  });
  // The limiter lets the first moment of a peak through; this curve rounds it off below full scale.
  const curve = Float32Array.from({ length: 257 }, (_, i) => Math.tanh(1.2 * (i / 128 - 1)));
  return mix.connect(limiter).connect(new WaveShaperNode(mix.context, { curve }));
}
