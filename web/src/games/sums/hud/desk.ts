/** The one thing that a pupil has to read: their problem with the box for its answer, and a line of help under it. */
import { Card, Constant } from "../../../generated/sums";
import { element, flag, onChange, replayable, testId, text, type ViewContext } from "../../../sdk";
import type { AnswerInput } from "../answer-input";
import type { Reading } from "../reading";
import { sounds } from "../sounds";
import { wordingOf } from "../wording";

const shake = [0, -8, 7, -5, 3, 0].map((pixels) => ({ translate: `${pixels}px` }));
const faceNames = {
  [Constant.asking]: "asking",
  [Constant.checking]: "checking",
  [Constant.solved]: "solved",
  [Constant.corrected]: "corrected",
};
const isVerdict = (face: number) => face === Constant.solved || face === Constant.corrected;
/** After so many right answers, a player knows the controls. */
const answersToLearn = 3;
/** A question of more characters than this is set smaller, and may take two lines. */
const longText = 13;

export class Desk {
  private readonly root: HTMLElement;
  private readonly before: HTMLElement;
  private readonly after: HTMLElement;
  private readonly showAnswer;
  private readonly showAdvice;
  private readonly showLong;
  private readonly shake;
  private readonly usable;
  private readonly teaching;
  private readonly showUsable = onChange((typed: boolean) => {
    for (const usable of this.usable) usable(typed);
  });
  private face = -1;
  private number = -1;
  private verdict = "";
  /** That of the problem being asked, which its verdict changes. */
  private worth = 0;
  private solved = 0;

  constructor(
    private readonly context: ViewContext,
    private readonly reading: Reading,
    private readonly input: AnswerInput,
  ) {
    const { hud } = context;
    this.root = testId(hud.add("top", "su-desk"), "desk");
    const card = testId(element(this.root, "su-card"), "problem");
    card.setAttribute("aria-live", "polite");
    this.before = Object.assign(element(card, "su-text hide-empty"), { dir: "auto" });
    const box = testId(element(card, "su-answer"), "answer");
    this.after = element(card, "su-text hide-empty");
    this.showAnswer = text<number>(box, (value) => (value < 0 ? "" : String(value)));
    this.showAdvice = text<string>(testId(element(this.root, "su-advice"), "advice"));
    this.showLong = flag(card, "su-long");
    this.shake = replayable(box, shake, 0.3);
    this.usable = [hud.usable("shoot"), hud.usable("clear")];
    this.teaching = hud.teaching();
  }

  show(aiming: boolean, dt: number): void {
    const { reading, input } = this;
    const face = reading.card(Card.face);
    const number = reading.card(Card.number);
    if (face !== this.face || number !== this.number) this.turn(face, number);
    input.answer.advance(dt);
    const { typed } = input.answer;
    this.showAnswer(isVerdict(face) ? reading.card(Card.answer) : face === Constant.blank ? -1 : typed);
    this.showAdvice(reading.has(Card) ? this.advice(aiming) : "");
    this.showUsable(face === Constant.asking && typed >= 0);
    // A gamepad types by a cursor, which only the shared tips explain.
    this.teaching(this.solved < answersToLearn && this.context.input?.device !== "gamepad");
  }

  refuse(): void {
    if (!this.context.options().reducedMotion) this.shake();
  }

  private turn(face: number, number: number): void {
    // A screen reader would say the problem again.
    if (face !== Constant.checking || number !== this.number) this.write(face);
    this.root.dataset.face = faceNames[face as keyof typeof faceNames] ?? "blank";
    if (isVerdict(face)) this.judge(face === Constant.solved);
    else this.worth = this.reading.card(Card.worth);
    this.face = face;
    this.number = number;
    this.input.turn(face);
  }

  private write(face: number): void {
    const { reading, context } = this;
    const [before, after] = face === Constant.blank ? ["", ""] : wordingOf(reading.card, context.questions ?? []);
    this.before.textContent = before;
    this.after.textContent = after;
    this.showLong(before.length + after.length > longText);
  }

  private judge(right: boolean): void {
    const { typed } = this.input.answer;
    const points = this.reading.practising ? "" : ` +${(Constant.answerPoints * this.worth) / 100}`;
    this.verdict = right ? `✓ Right!${points}` : `${typed < 0 ? "" : `Not ${typed}. `}Here is the answer`;
    this.solved += Number(right);
    this.context.mixer.play(right ? sounds.right : sounds.wrong);
  }

  private advice(aiming: boolean): string {
    const { reading, face } = this;
    if (face === Constant.blank) {
      if (!reading.card(Card.begun)) return "Move, or press a number, to start";
      return reading.card(Card.lonely) ? "Follow the arrows to the others" : "Get ready…";
    }
    if (isVerdict(face)) return this.verdict;
    // Most verdicts come so soon that this would only flicker.
    if (face === Constant.checking && !this.input.answer.justShot) return "Checking…";
    if (this.worth < 100) return "Take your time: careful answers score more";
    if (this.solved >= answersToLearn) return "";
    if (this.input.answer.typed >= 0) {
      const key = this.context.input?.bindingName("shoot");
      return key ? `Press ${key} to shoot it` : "Tap the big button to shoot it";
    }
    return this.solved === 0 || aiming ? "Type the answer" : "Face someone to win their joy too";
  }
}
