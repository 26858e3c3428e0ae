/** The plates of the HUD. Each adds itself, and gives the function that brings it up to date. */
import { Card, Constant, Contest, Flag, Hud, Lap, Figure as Motion } from "../../../generated/flags";
import {
  createCanvas,
  element,
  flag,
  formatClock,
  gauge,
  onChange,
  prompt,
  testId,
  text,
  type Update,
  updateAll,
} from "../../../sdk";
import { paintPortrait } from "../../../sdk/render";
import { addAmmo, addCrosshair, addMatchClock, type PanelContext } from "../../../sdk/shooter";
import { lessons } from "../lessons";
import type { Preferences } from "../preferences";
import { type Reading, teams } from "../reading";
import { assemble, weapons } from "../weapons/weapons";

/** `vitals` is the plate in the bottom left corner, which holds the face. */
export type Context = PanelContext<Reading> & { vitals: HTMLElement; preferences: Preferences };

export const stopwatch = (seconds: number) => `${seconds.toFixed(2)} s`;

export function states({ hud, reading, preferences }: Context): Update {
  const timed = flag(hud.root, "fl-timed");
  const muted = flag(hud.add("top", "fl-muted hud-plate hud-caption", "Muted"), "hud-absent");
  return () => {
    timed(reading.timed);
    muted(!preferences.state.value.muted);
  };
}

export function crosshair({ hud, reading }: Context): Update {
  const { reloading, spread } = addCrosshair(hud);
  return () => {
    const { own } = reading;
    const waiting = own?.hands === Constant.HandsReloading || own?.hands === Constant.HandsPoised;
    reloading(waiting ? own.motion(Motion.handsProgress) : reading.hud(Hud.charge) / Constant.FullPower);
    spread(own?.weapon === Constant.WeaponRifle ? 12 : 4);
  };
}

const flagStates = ["Home", "Taken", "Dropped"];

export function score({ hud, reading }: Context): Update {
  const plate = hud.add("top", "fl-score");
  const sides = teams.map((team) => {
    const side = element(plate, `fl-side fl-team-${team}`);
    element(side, "fl-emblem");
    const showCaptures = text<number>(testId(element(side, "fl-captures"), `captures-${team}`));
    const state = testId(element(side, "fl-state hud-caption"), `flag-${team}`);
    const showState = text(state, (n: number) => flagStates[n] ?? "");
    const [away, ours] = [flag(side, "fl-away"), flag(side, "fl-ours")];
    return () => {
      showCaptures(reading.contest(team === 1 ? Contest.red : Contest.blue));
      showState(reading.flag(team, Flag.state));
      away(reading.flag(team, Flag.state) > Constant.FlagHome);
      ours(reading.team === team);
    };
  });
  const words = { waiting: "No rival yet", suddenDeath: "Next flag wins" };
  const clock = addMatchClock(element(plate, "fl-middle"), "fl-clock", words, Contest);
  return () => {
    updateAll(sides);
    clock(reading.contest);
  };
}

export function health({ vitals, reading }: Context): Update {
  const side = element(vitals, "hud-side");
  const pips = element(side, "fl-pips hud-meter");
  const [share, low] = [gauge(pips), flag(vitals, "hud-low")];
  const moves = element(side, "hud-row");
  const [dash, tackle] = ["Dash", "Tackle"].map((name) => gauge(element(moves, "fl-move hud-caption", name)));
  return () => {
    const points = reading.own?.card(Card.health) ?? 0;
    share(points / Constant.MaxHealth);
    low(points <= 2);
    dash?.(reading.hud(Hud.dashReady));
    tackle?.(reading.hud(Hud.tackleReady));
  };
}

function belt(row: HTMLElement, reading: Reading): Update[] {
  return weapons.flatMap((weapon, number) => {
    if (!weapon) return [];
    const slot = element(row, "fl-slot");
    const picture = slot.appendChild(createCanvas(128, 72));
    const shape = number === Constant.WeaponKatana ? assemble(weapon).rotateX(-1.15) : assemble(weapon);
    paintPortrait(picture, shape, { yaw: -Math.PI / 2, pitch: 0, dye: weapon.light, span: 0.5 });
    const [owned, held] = [flag(slot, "fl-owned"), flag(slot, "fl-held")];
    return () => {
      owned((reading.hud(Hud.owned) & (1 << (number - 1))) > 0);
      held(reading.hud(Hud.weapon) === number);
    };
  });
}

function weaponTitle(weapon: number): string {
  if (weapon === Constant.WeaponLasers) return "Lasers";
  return weapons[weapon]?.title ?? "Weapons are at your armoury";
}

export function weapon({ hud, reading }: Context): Update {
  const slots = belt(hud.add("right", "fl-arms fl-belt hud-row"), reading);
  const plate = testId(hud.add("right", "fl-arms hud-plate"), "weapon");
  const { title, share, loaded, unit, low } = addAmmo(plate, "");
  const bare = flag(plate, "fl-bare");
  return () => {
    const magazine = reading.hud(Hud.magazine);
    const left = reading.hud(Hud.loaded) / (magazine || 1);
    const rail = reading.hud(Hud.weapon) === Constant.WeaponRail;
    updateAll(slots);
    title(rail && reading.hud(Hud.overheated) ? "Overheated" : weaponTitle(reading.hud(Hud.weapon)));
    bare(magazine === 0);
    low(magazine > 0 && (left < 0.25 || (rail && reading.hud(Hud.heat) > 0.7)));
    share(rail ? reading.hud(Hud.heat) : left);
    // The rail gun counts in hundredths of a cell, and its meter shows its heat.
    loaded(Math.ceil(rail ? left * 100 : reading.hud(Hud.loaded)));
    unit(Math.ceil(reading.hud(Hud.spare) * (rail ? 100 / (magazine || 1) : 1)));
  };
}

export function bladeLock({ hud, reading }: Context): Update {
  const plate = hud.add("prompts", "fl-lock hud-plate");
  element(plate, "", "Blades locked: fire, fast!");
  const [lead, absent] = [gauge(element(plate, "hud-meter")), flag(plate, "hud-absent")];
  return () => {
    absent(reading.own?.hands !== Constant.HandsLocked);
    lead(0.5 + (reading.own?.card(Card.lead) ?? 0) / (2 * Constant.LockLead));
  };
}

export function lap({ hud, reading, preferences, input }: Context): Update {
  const plate = hud.add("top", "fl-lap hud-plate hud-own");
  const gates = text(element(plate, "hud-caption"), (passed: number) => `Gate ${passed} of ${reading.lap(Lap.gates)}`);
  const time = text(element(plate, "fl-clock"), (tenths: number) => (tenths / 10).toFixed(1));
  const best = text(element(plate, "hud-caption"), (seconds: number) =>
    seconds ? `Best ${stopwatch(seconds)}` : "No time yet",
  );
  const left = text(element(plate, "fl-left hud-caption"), (seconds: number) =>
    seconds ? `· ${formatClock(seconds)} left` : "",
  );
  const card = hud.add("prompts", "fl-lesson hud-plate hud-own");
  const [title, advice] = [element(card, "fl-teaches"), element(card, "")];
  const again = prompt(hud.add("right", ""), "reload", input);
  const teach = () => {
    const lesson = lessons[reading.lap(Lap.lesson)];
    if (!lesson) return;
    const unbound = lesson.action === "sprint" ? "the stick past its rim" : `the ${lesson.action} button`;
    title.textContent = lesson.title;
    advice.textContent = lesson.advice(input?.bindingName(lesson.action) || unbound);
  };
  const [lesson, device] = [onChange<number>(teach), onChange<string | undefined>(teach)];
  return () => {
    if (!reading.timed || !reading.own) return;
    again("Start again");
    gates(reading.lap(Lap.gate));
    time(Math.floor(reading.lap(Lap.seconds) * 10));
    best(preferences.state.value.best);
    left(reading.contest(Contest.seconds));
    lesson(reading.lap(Lap.lesson));
    device(input?.device);
  };
}
