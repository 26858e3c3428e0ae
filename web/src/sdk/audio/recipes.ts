/** The parts that many sounds are made of. */
import type { Layer, Sound } from "./synth";

/** The pitch of a note, given in semitones from the A above middle C. */
export const hertzOf = (note: number) => 440 * 2 ** (note / 12);

/** Notes in turn. The last one rings on. */
export function tune(wave: Layer["wave"], gain: number, beat: number, ring: number, ...notes: number[]): Layer[] {
  return notes.map((note, n) => {
    const length = n === notes.length - 1 ? ring : beat * 3;
    return { wave, gain, length, hertz: hertzOf(note), delay: n * beat };
  });
}

export function click(delay: number, hertz: number, gain = 0.2): Layer {
  return { wave: "noise", hertz, gain, delay, length: 0.045 };
}

export function effect(...layers: Layer[]): Sound {
  return { kind: "effect", layers };
}
