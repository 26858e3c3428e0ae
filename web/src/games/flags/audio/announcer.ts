/** Says what happens: in a voice of the player's own machine if it has one, else with a chime, and always in writing. */
import { effect, type Layer, type Mixer, type Sound, tune } from "../../../sdk/audio";

export interface Line {
  words: string;
  chime: Sound;
  /** The chime sounds under the voice too. */
  fanfare: boolean;
}

function line(fanfare: boolean, wave: Layer["wave"]) {
  const gain = wave === "square" ? 0.11 : 0.24;
  return (words: string, ...notes: number[]): Line => ({
    words,
    fanfare,
    chime: effect(...tune(wave, gain, 0.1, 0.7, ...notes)),
  });
}

const [good, bad, remark] = [line(true, "triangle"), line(true, "square"), line(false, "sine")];

export const lines = {
  weTake: good("Enemy flag taken", 0, 7, 12),
  theyTake: bad("Your flag is taken", 7, 1, 7, 1),
  weDrop: good("Enemy flag dropped", 7, 0),
  theyDrop: bad("Your flag is dropped", 1, 7),
  weReturn: good("Your flag is home", 12, 7, 12),
  theyReturn: bad("Enemy flag returned", 3, -2, -2),
  weScore: good("Your team scores", 0, 4, 7, 12, 16, 19),
  theyScore: bad("The enemy scores", 3, 0, -4, -9),
  start: remark("Capture the flag", 0, 0, 12),
  lastMinute: remark("One minute left", 10, 10, 10, 10),
  suddenDeath: remark("Capture, even without your flag", 12, 11, 12, 11),
  victory: good("Victory", 0, 7, 12, 7, 12, 16, 24),
  defeat: bad("Defeat", 0, -2, -4, -5, -12),
  draw: remark("Draw", 5, 0, 5, 0),
  double: remark("Double takedown", 12, 16),
  triple: remark("Triple takedown", 12, 16, 19),
  five: remark("Five in a row", 7, 9, 12, 14, 19),
  ten: remark("Ten in a row", 7, 12, 14, 19, 21, 24),
  sharp: remark("Sharp shooting", 24, 19, 24),
  finish: good("Course complete", 4, 7, 12),
  record: good("New best time", 4, 7, 12, 16, 19, 24),
} as const;

/** The part of the browser's speech that is used. Some browsers have none. */
export type Speech = Pick<SpeechSynthesis, "getVoices" | "speak" | "cancel" | "pending">;

export class Announcer {
  constructor(
    private readonly mixer: Pick<Mixer, "play" | "loudness">,
    private readonly speech: Speech | undefined,
    private readonly caption: (words: string, detail: string) => void,
  ) {
    // Asking makes a browser load its voices.
    speech?.getVoices();
  }

  say({ words, chime, fanfare }: Line, detail = ""): void {
    this.caption(words, detail);
    // A remote voice would send the words to somebody's server.
    const voice = this.speech?.getVoices().find(({ localService, lang }) => localService && lang.startsWith("en"));
    if (fanfare || !voice) this.mixer.play(chime);
    if (!voice || this.mixer.loudness === 0) return;
    // One line may wait for another, but a backlog would be stale.
    if (this.speech?.pending) this.speech.cancel();
    this.speech?.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice, volume: this.mixer.loudness }));
  }

  hush(): void {
    this.speech?.cancel();
  }
}
