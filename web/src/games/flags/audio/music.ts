/**
 * A loop of slow pads and soft bells. It is played a note at a time, so it costs little to render,
 * and never holds more than four of the mixer's centred voices.
 */
import { effect, hertzOf, type Sound, type Speaker } from "../../../sdk/audio";

const beatSeconds = 0.42;
const beatsPerChord = 8;

/** Notes are semitones from the A above middle C. */
const pads = [
  [-19, -12, -3],
  [-22, -15, -7],
  [-26, -14, -10],
  [-24, -12, -8],
].map((chord) =>
  effect(
    ...chord.map((note) => ({ wave: "sine", hertz: hertzOf(note), gain: 0.085, length: 5.5, attack: 1.6 }) as const),
  ),
);

const bells = [5, 7, 9, 12, 14, 17].map((note) =>
  effect(
    { wave: "sine", hertz: hertzOf(note), gain: 0.035, length: 0.8 },
    { wave: "sine", hertz: hertzOf(note) * 3, gain: 0.008, length: 0.4 },
  ),
);

/** A bell or a rest for each beat. */
const melody = [..."3.2.0..12..4.3..0.2.4..31...3...5.4.3..24..2.0..2.3.4..21...0..."].map(
  (mark) => bells[Number(mark)],
);

export const notes: readonly Sound[] = [...pads, ...bells];

export class Music {
  private seconds = 0;
  private beat = -1;

  constructor(private readonly speaker: Speaker) {}

  advance(dt: number): void {
    this.seconds += dt;
    const beat = Math.floor(this.seconds / beatSeconds);
    if (beat === this.beat) return;
    const chord = Math.floor(beat / beatsPerChord);
    const pad = chord > Math.floor(this.beat / beatsPerChord) ? pads[chord % pads.length] : undefined;
    const bell = melody[beat % melody.length];
    this.beat = beat;
    if (pad) this.speaker.play(pad);
    if (bell) this.speaker.play(bell);
  }
}
