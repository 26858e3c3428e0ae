/** The readouts that follow the state of play. Each adds its elements, and gives the function that updates them. */
import { Clock, Constant, Hud, Level, Status, Vitals } from "../../../generated/paintball";
import {
  element,
  flag,
  gauge,
  matchClock,
  onChange,
  replayable,
  testId,
  text,
  type Update,
  updateAll,
  type ViewContext,
} from "../../../sdk";
import { addAmmo, addCrosshair, type PanelContext, ShooterHud } from "../../../sdk/shooter";
import { modes } from "../modes";
import { type PerkLook, perks } from "../perks";
import type { Reading } from "../reading";

type Context = PanelContext<Reading>;

export type Display = ShooterHud<Reading, "healed" | "warped">;

export function createDisplay(context: ViewContext, reading: Reading): Display {
  const display = new ShooterHud(context, reading, ["healed", "warped"]);
  display.addPanels([states, downScreen, hunt, health, ammo, crosshair], {});
  return display;
}

/** The classes on the root that the style sheet shows and hides the rest by. */
function states({ hud, reading }: Context): Update {
  element(hud.picture, "pb-guard hud-tint");
  const sighted = flag(hud.root, "hud-sighted");
  const guarded = flag(hud.root, "pb-guarded");
  const shielded = flag(hud.root, "pb-shielded");
  return () => {
    sighted(reading.hud(Hud.sights) > 0);
    guarded(reading.vitals(reading.you, Vitals.bubble) > 0);
    shielded(reading.vitals(reading.you, Vitals.shield) > 0);
  };
}

function downScreen({ hud, reading }: Context): Update {
  const screen = hud.add("prompts", "hud-fallen");
  element(screen, "hud-title", "Splatted");
  const killer = text<string>(element(screen, "hud-detail"), (name) => `by ${name}`);
  const wait = text<number>(element(screen, "hud-wait"), (seconds) => `Back in ${seconds}`);
  return () => {
    if (!reading.down) return;
    const player = reading.status(Status.killer, -1);
    killer(player < 0 ? "a hunter" : reading.name(player));
    wait(Math.max(1, Math.ceil(reading.hud(Hud.downSeconds))));
  };
}

/** The level, what is left of it, the clock, and the points that the player is ranked by. */
function hunt({ hud, reading }: Context): Update {
  const top = hud.add("top", "pb-top");
  const bar = element(top, "pb-hunt hud-plate");
  const absent = flag(bar, "hud-absent");
  const level = text(element(bar, "pb-level"), (number) => `Level ${number}`);
  const counts = (["targets", "wanderers", "hunters"] as const).map((name) => {
    const count = element(bar, `pb-count pb-${name}`);
    element(count, "pb-icon");
    const left = text(element(count, "pb-left"));
    const noun = text(element(count, "hud-caption"), (number) => (number === 1 ? name.slice(0, -1) : name));
    const done = flag(count, "pb-done");
    return () => {
      const number = reading.level(Level[name]);
      left(number);
      noun(number);
      done(number === 0);
    };
  });
  const line = element(top, "pb-line");
  const clock = matchClock(element(line, "pb-clock hud-plate hide-empty"));
  const points = element(line, "pb-score hud-figure hud-own");
  const score = flashingScore(element(points, "pb-points hud-outlined"));
  const unit = text<boolean>(element(points, "hud-unit hud-outlined"), (byLevel) => (byLevel ? "THIS LEVEL" : "PTS"));
  const next = text(hud.add("above", "pb-next hud-outlined hide-empty"), (seconds) =>
    seconds ? `Next level in ${seconds}` : "",
  );
  return () => {
    absent(!reading.has(Level));
    level(reading.level(Level.number));
    next(reading.level(Level.nextIn));
    updateAll(counts);
    const byLevel = reading.has(Level) && !reading.has(Clock);
    clock(reading.clock(Clock.seconds));
    unit(byLevel);
    score(reading.status(byLevel ? Status.levelPoints : Status.score));
  };
}

function flashingScore(target: HTMLElement): (score: number) => void {
  const gained = replayable(target, [{ color: "var(--color-good)", offset: 0 }], 0.7);
  const lost = replayable(target, [{ color: "var(--color-bad)", offset: 0 }], 0.5);
  let shown = 0;
  return onChange((score) => {
    target.textContent = score.toLocaleString("en");
    // A fall to nothing is mostly a fresh start, and no loss.
    if (score > 0) (score > shown ? gained : lost)();
    shown = score;
  });
}

function health({ hud, reading }: Context): Update {
  const plate = hud.add("left", "pb-health hud-plate");
  const points = text(element(plate, "hud-number"));
  const side = element(plate, "hud-side");
  const captions = element(side, "pb-captions");
  const state = text<boolean>(element(captions, "hud-caption"), (guarded) => (guarded ? "Protected" : "Health"));
  const mode = text(
    element(captions, "pb-mode hud-caption"),
    (value) => modes.find((m) => m.value === value)?.label ?? "",
  );
  const meter = element(side, "hud-meter");
  meter.style.setProperty("--cells", String(Constant.MaxHealth));
  const share = gauge(meter);
  const low = flag(plate, "hud-low");
  return () => {
    const left = reading.vitals(reading.you, Vitals.health);
    points(left);
    share(left / Constant.MaxHealth);
    low(left <= 3);
    state(reading.vitals(reading.you, Vitals.bubble) + reading.vitals(reading.you, Vitals.shield) > 0);
    mode(reading.vitals(reading.you, Vitals.mode));
  };
}

function ammo({ hud, reading }: Context): Update {
  const timers = perks.map((perk) => perkTimer(hud.add("feed", "pb-perk hud-plate hud-own"), reading, perk));
  const reloadable = hud.usable("reload");
  const needsReload = hud.needed("reload");
  const { title, share, loaded, unit, low } = addAmmo(hud.add("right", "pb-ammo hud-plate"), "/");
  return () => {
    const reload = reading.hud(Hud.reload);
    const full = reading.hud(Hud.ammo) / Math.max(1, reading.hud(Hud.magazine));
    loaded(reading.hud(Hud.ammo));
    unit(reading.hud(Hud.magazine));
    title(reload > 0 ? "Reloading" : "Paint");
    share(reload > 0 ? reload : full);
    low(full <= 0.2 && reload === 0);
    reloadable(full < 1 && reload === 0);
    needsReload(full <= 0.4);
    updateAll(timers);
  };
}

function perkTimer(row: HTMLElement, reading: Reading, { name, color, timer, seconds }: PerkLook): Update {
  row.style.setProperty("--fill", color.getStyle());
  element(row, "pb-perk-name", name);
  const left = text(element(row, "pb-left"));
  const share = gauge(element(row, "hud-meter"));
  const absent = flag(testId(row, "perk"), "hud-absent");
  return () => {
    absent(reading.hud(timer) <= 0);
    left(Math.ceil(reading.hud(timer)));
    share(reading.hud(timer) / seconds);
  };
}

function crosshair({ hud, reading }: Context): Update {
  const { reloading } = addCrosshair(hud);
  return () => reloading(reading.hud(Hud.reload));
}
