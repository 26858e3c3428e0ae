/** The HUD: the answer, the target's problems, joy and the ability, the clock, the score and the minimap. */

import { Constant, Hud, Round, Status } from "../../../generated/sums";
import {
  createCanvas,
  cssColor,
  element,
  fadeOut,
  flag,
  formatClock,
  gauge,
  Notice,
  onChange,
  type Readout,
  replayable,
  testId,
  text,
  type ViewContext,
} from "../../../sdk";
import type { Answer } from "../answer";
import { operations } from "../palette";
import { characterOf } from "../people/characters";
import type { Person, Problem } from "../people/person";
import type { Reading } from "../reading";
import { sounds } from "../sounds";
import { HudBounds } from "./bounds";
import { Minimap } from "./minimap";
import { paintCharacter } from "./portraits";

const verdicts: Readonly<Record<number, string>> = {
  [Constant.right]: "✓ Right!",
  [Constant.wrong]: "✗ Wrong. Dodge!",
  [Constant.late]: "Just too late",
  [Constant.absorbed]: "Calmed away",
  [Constant.missed]: "Missed",
};
const shake = [0, -8, 7, -5, 3, 0].map((pixels) => ({ translate: `${pixels}px` }));
const countdown = 10;

/** A problem is shown as one number, so that it is written only when it changes. */
const packed = ({ operation, left, right }: Problem) => (operation << 20) | (left << 10) | right;

function problemChip(parent: HTMLElement): Readout<number> {
  const chip = element(parent, "su-problem");
  return onChange((problem) => {
    const { sign, tint } = operations[problem >> 20] ?? operations[0];
    chip.textContent = `${(problem >> 10) & 1023} ${sign} ${problem & 1023}`;
    chip.classList.toggle("su-long", chip.textContent.length > 7);
    chip.style.background = cssColor(tint);
  });
}

export class Plates {
  readonly minimap: Minimap;
  readonly bounds: HudBounds;
  /** Shows that the player has lost joy. */
  readonly hurt: () => void;
  private readonly root: HTMLElement;
  private readonly playing: Readout<boolean>;
  private readonly answer: Readout<number>;
  private readonly spent: Readout<boolean>;
  private readonly shakeAnswer: () => void;
  private readonly verdict: Notice;
  private readonly targeting: Readout<boolean>;
  private readonly problems: Readout<number>[];
  private readonly advice: Readout<string>;
  private readonly character: Readout<number>;
  private readonly joy: Readout<number>;
  private readonly joyShare: Readout<number>;
  private readonly low: Readout<boolean>;
  private readonly charge: Readout<number>;
  private readonly charged: Readout<boolean>;
  private readonly active: Readout<boolean>;
  private readonly abilityKey: Readout<string>;
  private readonly seconds: Readout<number>;
  private readonly score: Readout<number>;
  private readonly place: Readout<number>;
  private portrayed: Person | undefined;

  constructor(private readonly context: ViewContext) {
    const root = element(context.hud, "su-hud");
    this.root = root;
    this.playing = flag(root, "su-playing");
    this.hurt = replayable(element(root, "su-hurt"), [{ opacity: 0.7 }, { opacity: 0 }], 0.5);

    const box = element(root, "su-answer");
    const slate = element(root, "su-slate");
    this.answer = text(testId(element(box, "su-typed"), "answer"), (typed) => (typed < 0 ? "" : String(typed)));
    this.spent = flag(box, "su-spent");
    this.shakeAnswer = replayable(box, shake, 0.3);
    this.verdict = new Notice(slate, "su-verdict", fadeOut(0.8), 1.1);
    testId(this.verdict.element, "verdict");
    const problems = testId(element(slate, "su-problems"), "problems");
    this.problems = [0, 1, 2].map(() => problemChip(problems));
    this.targeting = flag(slate, "su-targeting");
    this.advice = text(testId(element(slate, "su-advice"), "advice"));

    const self = element(root, "su-self");
    const portrait = self.appendChild(createCanvas(140, 140));
    const joy = element(self, "su-joy");
    this.joy = text(testId(element(joy, "su-figure"), "joy"));
    this.joyShare = gauge(element(joy, "su-meter"));
    this.low = flag(self, "su-low");
    const ability = testId(element(self, "su-ability"), "ability");
    this.abilityKey = text(element(ability, "su-key"));
    const abilityName = element(ability, "");
    this.charge = gauge(ability);
    this.active = flag(ability, "su-active");
    this.charged = onChange((ready) => {
      ability.classList.toggle("su-charged", ready);
      if (ready && this.portrayed?.stance === Constant.open) context.mixer.play(sounds.charged);
    });
    this.character = onChange((key) => {
      abilityName.textContent = characterOf(key & 3).ability;
      if (this.portrayed) paintCharacter(portrait, key & 3, this.portrayed.color);
    });

    const round = element(root, "su-round");
    this.minimap = new Minimap(round, context.scenery);
    const time = testId(element(round, "su-clock"), "clock");
    this.seconds = onChange((seconds) => {
      time.textContent = seconds > 0 ? formatClock(seconds) : "∞";
      const closing = seconds > 0 && seconds <= countdown;
      time.classList.toggle("su-closing", closing);
      if (closing) context.mixer.play(sounds.second);
    });
    this.bounds = new HudBounds(root, [box, slate, self, round, element(root, "su-keys"), element(root, "su-corner")]);
    this.score = text(testId(element(round, "su-score"), "score"));
    this.place = text(element(round, "su-place"), (place) => `#${place >> 8} of ${place & 255}`);
  }

  setColors(good: number, bad: number): void {
    this.root.style.setProperty("--good", cssColor(good));
    this.root.style.setProperty("--bad", cssColor(bad));
  }

  refuse(): void {
    if (!this.context.options().reducedMotion) this.shakeAnswer();
  }

  judge(outcome: number): void {
    const words = verdicts[outcome];
    if (words) this.verdict.say(words, outcome === Constant.right ? "good" : outcome === Constant.wrong ? "bad" : "");
  }

  showAnswer(answer: Answer, target: Person | undefined, advice: string): void {
    this.answer(answer.typed);
    this.spent(answer.spent);
    const posed = target !== undefined && target.problems[0].operation >= 0;
    this.targeting(posed);
    this.advice(posed ? "" : advice);
    for (let place = 0; posed && place < this.problems.length; place++)
      this.problems[place]?.(packed(target.problems[place] as Problem));
  }

  show(reading: Reading, own: Person | undefined): void {
    this.playing(own !== undefined && !own.out);
    if (reading.has(Round) && reading.round(Round.over) === 0) this.seconds(reading.round(Round.seconds) | 0);
    if (!own || !reading.has(Hud)) return;
    this.portrayed = own;
    this.character((own.hex << 2) | own.character);
    this.joy(own.joy | 0);
    this.joyShare(own.joy / Constant.maxJoy);
    this.low(own.joy <= Constant.startJoy / 4);
    const active = reading.hud(Hud.active);
    this.active(active > 0);
    this.charge(active > 0 ? active : reading.hud(Hud.charge));
    this.charged(reading.hud(Hud.charge) >= 1);
    this.abilityKey(this.context.input?.bindingName("ability") ?? "");
    if (reading.has(Status)) this.showScore(reading.status(Status.score) | 0, own.player);
  }

  private showScore(score: number, you: number): void {
    let ahead = 0;
    let players = 0;
    for (let player = 0; player < Constant.maxPlayers; player++) {
      const member = this.context.member(player);
      if (member || player === you) players++;
      if (member && player !== you && member.score > score) ahead++;
    }
    this.score(score);
    this.place(((ahead + 1) << 8) | players);
  }
}
