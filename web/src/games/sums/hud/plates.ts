/** The plates at the edges: joy and the ability, the clock and the score. */

import { Constant, Hud, Round, Status } from "../../../generated/sums";
import {
  createCanvas,
  cssColor,
  element,
  flag,
  gauge,
  matchClock,
  onChange,
  testId,
  text,
  type Update,
  type ViewContext,
} from "../../../sdk";
import { characterOf } from "../people/characters";
import type { Person } from "../people/person";
import type { Reading } from "../reading";
import { sounds } from "../sounds";
import { paintCharacter } from "./portraits";

const countdown = 10;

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

/** The round's clock, and the player's score. Their place is left out, since someone is always last. */
function addRound(plate: HTMLElement, { mixer }: ViewContext, reading: Reading): Update {
  const showClock = matchClock(element(plate, "su-clock hide-empty"));
  const untimed = flag(plate, "su-untimed");
  const showPractice = text<boolean>(element(plate, "su-practice hide-empty"), (on) => (on ? "Practice" : ""));
  const showScore = text<number>(testId(element(plate, "su-score"), "score"));
  const tick = onChange((seconds: number) => {
    if (seconds > 0 && seconds <= countdown) mixer.play(sounds.second);
  });
  return () => {
    const seconds = reading.practising || reading.round(Round.over) ? 0 : reading.round(Round.seconds) | 0;
    showClock(seconds);
    untimed(seconds <= 0);
    tick(seconds);
    showPractice(reading.practising);
    showScore(reading.status(Status.score) | 0);
  };
}

export function addPlates(context: ViewContext, reading: Reading) {
  const { hud } = context;
  const showSelf = addSelf(hud.add("left", "su-self"), context, reading);
  const showRound = addRound(hud.add("corner", "su-round"), context, reading);
  return {
    show(own: Person | undefined): void {
      showRound();
      if (own && reading.has(Hud)) showSelf(own);
    },
    setWarningColor(color: number): void {
      hud.root.style.setProperty("--bad", cssColor(color));
    },
  };
}
