/** The plates that follow the state of play. Each adds its elements, and gives the function that updates them. */
import { Constant, Contest, Hud, Status, View } from "../../../generated/skirmish";
import {
  element,
  flag,
  gauge,
  onChange,
  prompt,
  type Readout,
  testId,
  text,
  type Update,
  updateAll,
  type ViewInput,
} from "../../../sdk";
import { halfHeight } from "../../../sdk/render";
import { addAmmo, addCrosshair, addMatchClock, type PanelContext } from "../../../sdk/shooter";
import { Fitted, grenades, gunOf, isScoped } from "../guns/guns";
import { inTeams } from "../modes";
import type { Reading } from "../reading";
import { rewards } from "../rewards";
import type { World } from "../world";
import { type Emblems, icon } from "./parts";

export type Context = PanelContext<Reading> & { world: World; emblems: Emblems };

/** The share of full health under which the HUD and the heart warn of it. */
export const lowHealth = 0.35;

/** The name of an action's key or button, which is hidden where it has none. */
function keyHint(parent: HTMLElement, action: string, input: ViewInput | undefined): Update {
  const show = text<string>(element(parent, "sk-key hide-empty"));
  return () => show(input?.bindingName(action) ?? "");
}

/** The classes on the root that the style sheet shows and hides the rest by, and the tints over the picture. */
export function states({ hud, reading }: Context): Update {
  element(hud.picture, "sk-scope");
  const wounds = gauge(element(hud.picture, "sk-wounds hud-tint hud-own"));
  const blind = gauge(element(hud.picture, "sk-blind"));
  const sighted = flag(hud.root, "hud-sighted");
  const optic = flag(hud.root, "sk-has-optic");
  const scoped = flag(hud.root, "sk-is-scoped");
  return () => {
    sighted(reading.view(View.sights) > 0.6);
    optic((reading.hud(Hud.attachments) & Fitted.sight) > 0);
    scoped(isScoped(reading.hud(Hud.gun), reading.view(View.sights)));
    wounds(1 - reading.status(Status.health, Constant.MaxHealth) / (Constant.MaxHealth * 0.7));
    blind(reading.status(Status.blind) * 1.25);
  };
}

export function crosshair({ hud, reading, world }: Context): Update {
  const { reloading, spread } = addCrosshair(hud);
  return () => {
    reloading(reading.hud(Hud.hands) === Constant.HandsReloading ? reading.hud(Hud.progress) : 0);
    spread(Math.round((250 * Math.tan(reading.view(View.spread))) / halfHeight(world.camera.fov)) * 2);
  };
}

/** The player's side on the left, and on the right whoever they have to beat. */
export function score({ hud, reading }: Context): Update {
  const bar = hud.add("top", "sk-score");
  const ours = side(bar, reading);
  const words = { waiting: "Waiting", suddenDeath: "Next kill wins" };
  const clock = addMatchClock(element(bar, "sk-middle"), "sk-clock", words, Contest);
  const theirs = side(bar, reading);
  return () => {
    const first = reading.contest(Contest.first);
    const second = reading.contest(Contest.second);
    clock(reading.contest);
    if (inTeams(reading)) {
      const swapped = reading.status(Status.team) === 2;
      ours(swapped ? second : first, swapped ? "team-2" : "team-1");
      theirs(swapped ? first : second, swapped ? "team-1" : "team-2");
      return;
    }
    const own = reading.member(reading.you)?.kills ?? first;
    ours(own, reading.you < 0 ? "best" : "you");
    theirs(own >= first ? second : first, "rival");
  };
}

function side(bar: HTMLElement, reading: Reading): (kills: number, who: string) => void {
  const plate = element(bar, "sk-side");
  element(plate, "sk-badge");
  const count = text(element(plate, "sk-tally"));
  const share = gauge(element(plate, "hud-meter"));
  const mark = onChange((who: string) => plate.setAttribute("data-side", who));
  return (kills, who) => {
    count(kills);
    share(kills / Math.max(1, reading.contest(Contest.goal)));
    mark(who);
  };
}

export function health({ hud, reading }: Context): Update {
  const plate = hud.add("left", "sk-health hud-plate");
  const points = text(element(plate, "hud-number"));
  const bars = element(plate, "hud-side");
  const caption = text<string>(element(bars, "hud-caption"));
  const armourMeter = element(bars, "hud-meter sk-armour");
  const armour = gauge(armourMeter);
  const unarmoured = flag(armourMeter, "hud-absent");
  const share = gauge(element(bars, "hud-meter"));
  const low = flag(plate, "hud-low");
  return () => {
    const left = reading.status(Status.health, Constant.MaxHealth);
    const plates = reading.status(Status.armour);
    points(left);
    share(left / Constant.MaxHealth);
    low(left <= lowHealth * Constant.MaxHealth);
    armour(plates / Constant.MaxArmour);
    unarmoured(plates === 0);
    caption(reading.status(Status.shielded) ? "Protected" : plates > 0 ? "Armoured" : "Health");
  };
}

export function weapon({ hud, reading, emblems, input }: Context): Update {
  const belt = hud.add("right", "sk-belt hud-row");
  const other = element(belt, "sk-pouch hud-row sk-other");
  const otherGun = emblems.add(other);
  const swapKey = keyHint(other, "swap", input);
  const frag = pouch(belt, "frag", hud.usable("frag"), input);
  const tactical = pouch(belt, "tactical", hud.usable("tactical"), input);
  const plate = hud.add("right", "sk-ammo hud-plate");
  const gun = emblems.add(plate);
  const { caption, title, share, loaded, unit, low } = addAmmo(plate, "/");
  testId(caption, "gun");
  const reloadable = hud.usable("reload");
  const [needsReload, needsSwap] = [hud.needed("reload"), hud.needed("swap")];
  return () => {
    const reloading = reading.hud(Hud.hands) === Constant.HandsReloading;
    const full = reading.hud(Hud.ammo) / Math.max(1, reading.hud(Hud.magazine));
    gun(reading.hud(Hud.gun));
    title(reloading ? "Reloading" : gunOf(reading.hud(Hud.gun)).title);
    loaded(reading.hud(Hud.ammo));
    unit(reading.hud(Hud.magazine));
    share(reloading ? reading.hud(Hud.progress) : full);
    low(full <= 0.25 && !reloading);
    reloadable(full < 1 && !reloading);
    needsReload(full <= 0.4);
    needsSwap(reloading && reading.hud(Hud.otherAmmo) > 0);
    otherGun(reading.hud(Hud.otherGun));
    swapKey();
    frag(Constant.BurstFrag, reading.hud(Hud.frags));
    tactical(reading.hud(Hud.tactical), reading.hud(Hud.tacticals));
  };
}

function pouch(
  belt: HTMLElement,
  action: string,
  usable: Readout<boolean>,
  input: ViewInput | undefined,
): (burst: number, count: number) => void {
  const holder = element(belt, "sk-pouch hud-row");
  const picture = icon(holder);
  const key = keyHint(holder, action, input);
  const empty = flag(holder, "sk-empty");
  return (burst, count) => {
    picture(grenades[burst]?.icon ?? "grenade");
    key();
    empty(count === 0);
    usable(count > 0);
  };
}

/** Each reward fills as the streak nears it, and lights up while it is held. */
export function streak({ hud, reading, input }: Context): Update {
  const track = hud.add("bottom", "sk-streak hud-row");
  const steps = rewards.map((reward, n) => {
    const step = element(track, "sk-reward");
    icon(step, reward.icon);
    element(step, "sk-cost", String(reward.streak));
    const key = keyHint(step, reward.name, input);
    const share = gauge(step);
    const held = flag(step, "sk-held");
    return () => {
      key();
      share(reading.status(Status.streak) / reward.streak);
      held((reading.status(Status.rewards) & (1 << n)) > 0);
    };
  });
  return () => updateAll(steps);
}

/** A touch screen has no key to light up, so there the greatest reward that is held has a prompt. */
export function reward({ hud, reading, input }: Context): Update {
  const offers = rewards.map(({ name }) => prompt(hud.add("prompts", "sk-offer"), name, input));
  return () => {
    const tappable = input?.device === "touch" && !reading.down && !reading.over;
    const greatest = 31 - Math.clz32(tappable ? reading.status(Status.rewards) : 0);
    for (let n = 0; n < offers.length; n++) offers[n]?.(n === greatest ? (rewards[n]?.title ?? "") : "");
  };
}
