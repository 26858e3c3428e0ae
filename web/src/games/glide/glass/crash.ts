/** The sound of the pane, which breaks before the game's mixer has loaded. */
import { effect, type Layer, synthesise } from "../../../sdk/audio";

const sampleRate = 32000;

export function playCrash(volume: number): void {
  if (volume === 0 || typeof AudioContext !== "function") return;
  const tinkles = Array.from({ length: 34 }, (_, n): Layer => {
    const delay = 0.25 + 2.2 * (n / 34) ** 1.5 + 0.05 * Math.random();
    return { wave: "sine", hertz: 2200 + 4800 * Math.random(), gain: 0.11 / (1 + delay), delay, length: 0.25 };
  });
  const samples = synthesise(
    effect(
      { wave: "noise", hertz: 5200, to: 2400, gain: 0.5, length: 0.22 },
      { wave: "sine", hertz: 150, to: 55, gain: 0.45, length: 0.3 },
      { wave: "noise", hertz: 4200, gain: 0.16, delay: 0.25, attack: 0.05, length: 1.3 },
      ...tinkles,
    ),
    sampleRate,
  );
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  const context = new AudioContext();
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(new GainNode(context, { gain: 0.8 * volume ** 2 })).connect(context.destination);
  source.onended = () => void context.close();
  source.start();
}
