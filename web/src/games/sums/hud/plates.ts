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
  type Update,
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

/** The answer being typed, the last verdict, and the target's problems or else a line of advice. */
function addAnswer(box: HTMLElement, slate: HTMLElement, { hud }: ViewContext) {
  const typed = text<number>(testId(element(box, "su-typed"), "answer"), (value) => (value < 0 ? "" : String(value)));
  const spent = flag(box, "su-spent");
  const problems = testId(element(slate, "su-problems"), "problems");
  const chips = [0, 1, 2].map(() => problemChip(problems));
  const targeting = flag(slate, "su-targeting");
  const advise = text<string>(testId(element(slate, "su-advice hide-empty"), "advice"));
  const [shootable, clearable] = [hud.usable("shoot"), hud.usable("clear")];
  return (answer: Answer, target: Person | undefined, advice: string) => {
    const posed = target !== undefined && target.problems[0].operation >= 0;
    typed(answer.typed);
    spent(answer.spent);
    shootable(answer.typed >= 0);
    clearable(answer.typed >= 0);
    targeting(posed);
    advise(posed ? "" : advice);
    for (let n = 0; posed && n < chips.length; n++) chips[n]?.(packed(target.problems[n] as Problem));
  };
}

/** The player's portrait, joy and ability. */
function addSelf(plate: HTMLElement, { hud, mixer, input }: ViewContext, reading: Reading) {
  const portrait = plate.appendChild(createCanvas(140, 140));
  const joyPlate = element(plate, "su-joy");
  const joy = text<number>(testId(element(joyPlate, "su-figure"), "joy"));
  const joyShare = gauge(element(joyPlate, "su-meter"));
  const ability = testId(element(plate, "su-ability"), "ability");
  const abilityKey = text<string>(element(ability, "su-key hide-empty"));
  const abilityName = element(ability, "");
  const [low, charge, active] = [flag(plate, "su-low"), gauge(ability), flag(ability, "su-active")];
  const usable = hud.usable("ability");
  let shown: Person | undefined;
  const charged = onChange((ready: boolean) => {
    ability.classList.toggle("su-charged", ready);
    usable(ready);
    if (ready && shown?.stance === Constant.open) mixer.play(sounds.charged);
  });
  const character = onChange((key: number) => {
    abilityName.textContent = characterOf(key & 3).ability;
    if (shown) paintCharacter(portrait, key & 3, shown.color);
  });
  return (own: Person) => {
    const activeShare = reading.hud(Hud.active);
    shown = own;
    character((own.hex << 2) | own.character);
    joy(own.joy | 0);
    joyShare(own.joy / Constant.maxJoy);
    low(own.joy <= Constant.startJoy / 4);
    active(activeShare > 0);
    charge(activeShare > 0 ? activeShare : reading.hud(Hud.charge));
    charged(reading.hud(Hud.charge) >= 1);
    abilityKey(input?.bindingName("ability") ?? "");
  };
}

/** The round's clock, and the player's score and place. */
function addRound(plate: HTMLElement, { mixer }: ViewContext, reading: Reading): Update {
  const clock = testId(element(plate, "su-clock"), "clock");
  const showScore = text<number>(testId(element(plate, "su-score"), "score"));
  const showPlace = text<number>(element(plate, "su-place"), (place) => `#${place >> 8} of ${place & 255}`);
  const showSeconds = onChange((seconds: number) => {
    const closing = seconds > 0 && seconds <= countdown;
    clock.textContent = seconds > 0 ? formatClock(seconds) : "∞";
    clock.classList.toggle("su-closing", closing);
    if (closing) mixer.play(sounds.second);
  });
  return () => {
    if (reading.has(Round) && reading.round(Round.over) === 0) showSeconds(reading.round(Round.seconds) | 0);
    if (reading.body < 0 || !reading.has(Hud) || !reading.has(Status)) return;
    const score = reading.status(Status.score) | 0;
    let ahead = 0;
    let players = 1;
    for (let player = 0; player < Constant.maxPlayers; player++) {
      const other = player === reading.you ? undefined : reading.member(player);
      if (other) players++;
      if (other && other.score > score) ahead++;
    }
    showScore(score);
    showPlace(((ahead + 1) << 8) | players);
  };
}

export type Plates = ReturnType<typeof addPlates>;

export function addPlates(context: ViewContext, reading: Reading) {
  const { hud } = context;
  const { root } = hud;
  const hurt = replayable(element(hud.picture, "su-hurt"), [{ opacity: 0.7 }, { opacity: 0 }], 0.5);
  const desk = hud.add("top", "su-desk");
  const [box, slate] = [element(desk, "su-answer"), element(desk, "su-slate")];
  const [self, round] = [hud.add("left", "su-self"), hud.add("corner", "su-round")];
  const shakeAnswer = replayable(box, shake, 0.3);
  const verdict = new Notice(hud.add("above", "su-verdict"), fadeOut(0.8), 1.1);
  testId(verdict.element, "verdict");
  const minimap = new Minimap(round, context.scenery);
  const [showSelf, showRound] = [addSelf(self, context, reading), addRound(round, context, reading)];
  return {
    minimap,
    bounds: new HudBounds(hud),
    /** Shows that the player has lost joy. */
    hurt,
    showAnswer: addAnswer(box, slate, context),
    show(own: Person | undefined): void {
      showRound();
      if (own && reading.has(Hud)) showSelf(own);
    },
    setColors(good: number, bad: number): void {
      root.style.setProperty("--good", cssColor(good));
      root.style.setProperty("--bad", cssColor(bad));
    },
    refuse(): void {
      if (!context.options().reducedMotion) shakeAnswer();
    },
    judge(outcome: number): void {
      const words = verdicts[outcome];
      if (words) verdict.say(words, outcome === Constant.right ? "good" : outcome === Constant.wrong ? "bad" : "");
    },
  };
}
