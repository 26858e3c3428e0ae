/** Readouts that most first-person games have. Each adds its elements to a plate of the game's. */
import { element, flag, formatClock, gauge, text } from "../../readouts";

/** A weapon's name over a meter, and beside them the rounds loaded and a smaller number, such as the magazine's size. */
export function addAmmo(plate: HTMLElement, unitPrefix: string) {
  plate.classList.add("hud-ammo");
  const side = element(plate, "hud-side");
  const caption = element(side, "hud-caption");
  const figure = element(plate, "hud-figure");
  return {
    caption,
    title: text<string>(caption),
    share: gauge(element(side, "hud-meter")),
    loaded: text<number>(element(figure, "hud-number")),
    unit: text<number>(element(figure, "hud-unit"), (count) => unitPrefix + count),
    low: flag(plate, "hud-low"),
  };
}

/** The time left in the match, over the score that wins it. A goal of 0 shows the words `waiting`. */
export function addMatchClock(plate: HTMLElement, clockClass: string, waiting: string) {
  return {
    seconds: text(element(plate, clockClass), formatClock),
    goal: text<number>(element(plate, "hud-caption"), (goal) => (goal ? `First to ${goal}` : waiting)),
  };
}
