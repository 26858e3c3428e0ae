import type { Layer, Sound } from "../../../sdk/audio/synth";

const note = (hertz: number, delay: number, length: number): Layer => ({
  wave: "triangle",
  hertz,
  delay,
  length,
  gain: 0.3,
});
const tune = (...layers: Layer[]): Sound => ({ kind: "effect", layers });

export const sounds = {
  count: tune(note(523, 0, 0.2)),
  go: tune(note(1047, 0, 0.5)),
  fanfare: tune(
    note(392, 0, 0.2),
    note(523, 0.14, 0.2),
    note(659, 0.28, 0.2),
    note(784, 0.42, 1.2),
    note(1047, 0.42, 1.2),
  ),
};
