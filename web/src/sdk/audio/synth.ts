/** Sounds as data, and their rendering to samples. */

/** One swept and fading tone, or band of noise. Times are in seconds. */
export interface Layer {
  wave: "sine" | "triangle" | "square" | "noise";
  /** The pitch at the start, or the middle of the band, in hertz. */
  hertz: number;
  /** The pitch at the end, if it differs. */
  to?: number;
  gain: number;
  length: number;
  delay?: number;
  attack?: number;
}

/** `gunfire` has its own volume and the first claim on voices; `step` has the last. */
export type SoundKind = "gunfire" | "effect" | "step";

export interface Sound {
  kind: SoundKind;
  layers: readonly Layer[];
  /** How far the pitch varies from one playing to the next, as a share. */
  vary?: number;
}

/** Renders a sound. Its samples lie within -1 and 1, and it starts and ends in silence. */
export function synthesise(sound: Sound, sampleRate: number): Float32Array<ArrayBuffer> {
  const seconds = Math.max(...sound.layers.map((layer) => (layer.delay ?? 0) + layer.length));
  const samples = new Float32Array(Math.ceil(seconds * sampleRate) + 1);
  for (const layer of sound.layers) addLayer(samples, layer, sampleRate);
  return samples.map(Math.tanh);
}

function addLayer(samples: Float32Array, layer: Layer, sampleRate: number): void {
  const start = Math.floor((layer.delay ?? 0) * sampleRate);
  const count = Math.floor(layer.length * sampleRate);
  const attack = (layer.attack ?? 0.002) * sampleRate;
  const sweep = ((layer.to ?? layer.hertz) / layer.hertz) ** (1 / count);
  const next = layer.wave === "noise" ? noiseBand() : oscillator(waves[layer.wave]);
  let cycles = layer.hertz / sampleRate;
  for (let i = 0; i < count; i++) {
    const envelope = Math.min(1, i / attack) * (1 - i / count) ** 3;
    samples[start + i] = (samples[start + i] ?? 0) + next(cycles) * envelope * layer.gain;
    cycles *= sweep;
  }
}

/** Gives the next sample at a pitch in cycles per sample. */
type Source = (cycles: number) => number;

const waves = {
  sine: Math.sin,
  triangle: (angle: number) => (Math.asin(Math.sin(angle)) * 2) / Math.PI,
  // Rounded corners keep the square from aliasing.
  square: (angle: number) => Math.tanh(4 * Math.sin(angle)),
};

function oscillator(wave: (angle: number) => number): Source {
  let angle = 0;
  return (cycles) => {
    angle += 2 * Math.PI * cycles;
    return wave(angle);
  };
}

/** White noise through a state-variable filter, about as loud at every pitch. */
function noiseBand(): Source {
  let low = 0;
  let band = 0;
  return (cycles) => {
    // The filter is stable only while this stays below about 1.2.
    const tuning = Math.min(1, 2 * Math.PI * cycles);
    low += tuning * band;
    band += tuning * (Math.random() * 2 - 1 - low - band);
    return band / Math.sqrt(tuning);
  };
}
