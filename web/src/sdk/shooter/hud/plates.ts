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

/** The fields of a game's pose that say where its match stands. */
type ContestFields = Readonly<Record<"seconds" | "goal" | "waiting" | "warmUp" | "suddenDeath" | "over", number>>;

/** The time left in the match, over the score that wins it or whatever else matters more just now. */
export function addMatchClock(
  plate: HTMLElement,
  clockClass: string,
  words: { waiting: string; suddenDeath: string },
  fields: ContestFields,
): (contest: (field: number) => number) => void {
  const seconds = text(element(plate, clockClass), (left: number) => (left > 0 ? formatClock(left) : "–:––"));
  const caption = text(element(plate, "hud-caption"), (goal: number | string) =>
    typeof goal === "number" ? `First to ${goal}` : goal,
  );
  return (contest) => {
    seconds(contest(fields.seconds));
    if (contest(fields.warmUp)) caption("Warm-up");
    else if (contest(fields.over)) caption("Final score");
    else if (contest(fields.suddenDeath)) caption(words.suddenDeath);
    else caption(contest(fields.waiting) ? words.waiting : contest(fields.goal));
  };
}
