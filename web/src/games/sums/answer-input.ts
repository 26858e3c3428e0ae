/** What the player's presses do on the page: typing, the gamepad's cursor on the keypad, and the choice of character. */
import { Constant } from "../../generated/sums";
import { Store, type ViewContext } from "../../sdk";
import { digitAction } from "./actions";
import { Answer } from "./answer";
import { characters } from "./people/characters";
import type { Preferences } from "./preferences";
import { digitNotes, sounds } from "./sounds";

/** The actions of the keypad on screen, row by row. */
export const keypad = [
  ...[1, 2, 3, 4, 5].map(digitAction),
  "clear",
  ...[6, 7, 8, 9, 0].map(digitAction),
  "shoot",
] as const;
const columns = keypad.length / 2;

const digitOf = new Map(digitNotes.map((_, digit) => [digitAction(digit), digit]));
const cursorSteps = new Map([
  ["keypadLeft", -1],
  ["keypadRight", 1],
  ["keypadUp", -columns],
  ["keypadDown", columns],
]);

export class AnswerInput {
  readonly answer = new Answer(Constant.maxAnswer);
  /** The key that a gamepad would press. */
  readonly cursor = new Store({ key: 2 });
  /** Whether a verdict is awaited or up, when there is nothing to type. */
  private answered = false;

  /** `refuse` shows that a press has done nothing. */
  constructor(
    private readonly context: Pick<ViewContext, "input"> & { mixer: Pick<ViewContext["mixer"], "play"> },
    private readonly preferences: Preferences,
    private readonly refuse: () => void,
  ) {
    preferences.state.watch(() => this.choose());
    this.choose();
  }

  press(action: string): void {
    const { answer, preferences } = this;
    const { mixer } = this.context;
    const digit = digitOf.get(action);
    const step = cursorSteps.get(action);
    if (digit !== undefined) {
      if (this.answered) return;
      const accepted = answer.type(digit);
      if (accepted) mixer.play(digitNotes[digit] ?? sounds.pick);
      else this.reject();
    } else if (step !== undefined) this.moveCursor(step);
    else if (action.startsWith("clear")) {
      if (this.answered) return;
      answer.clear();
      mixer.play(sounds.clear);
    } else if (action === "shoot") {
      if (!answer.shoot() && !this.answered) this.reject();
    } else if (action === "keypadPress") this.tap(keypad[this.cursor.value.key] ?? "clear");
    else if (action === "character") this.pick((preferences.state.value.character + 1) % characters.length);
    this.choose();
  }

  /** Empties the box, so that nothing typed for one problem is given for another. An answer stays until its verdict. */
  turn(face: number): void {
    this.answered = face !== Constant.asking && face !== Constant.blank;
    if (face !== Constant.checking) this.answer.reset();
    this.choose();
  }

  tap(action: string): void {
    this.context.input?.tap(action);
  }

  pick(character: number): void {
    this.preferences.save({ character });
    this.context.mixer.play(sounds.pick);
  }

  private reject(): void {
    this.context.mixer.play(sounds.refuse);
    this.refuse();
  }

  /** The cursor wraps round within its row and its column. */
  private moveCursor(step: number): void {
    const { key } = this.cursor.value;
    const across = key - (key % columns) + ((key + step + columns) % columns);
    this.cursor.update({ key: Math.abs(step) === 1 ? across : (key + columns) % keypad.length });
    this.context.mixer.play(sounds.lock);
  }

  /** The host sees each digit as it is typed, and so can time an answer without the aiming. */
  private choose(): void {
    this.context.input?.choose(
      (this.answer.typed + 1) | (this.preferences.state.value.character << Constant.characterShift),
    );
  }
}
