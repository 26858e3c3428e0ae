/** Which touch buttons and tips are of use: a runner, a driver and a passenger each have their own, armed or not. */
import { Constant, Hud } from "../../../generated/flags";
import { onChange, type Update } from "../../../sdk";
import type { Context } from "./panels";

export function buttons({ hud, reading }: Context): Update {
  const [fire, reload, next, jump] = [hud.usable("fire"), hud.usable("reload"), hud.usable("next"), hud.usable("jump")];
  const moves = ["crouch", "dash", "tackle"].map((action) => hud.usable(action));
  const onFoot = onChange((usable: boolean) => {
    for (const move of moves) move(usable);
  });
  const [needsFire, needsReload, teaching] = [hud.needed("fire"), hud.needed("reload"), hud.teaching()];
  return () => {
    const drives = reading.own?.move === Constant.MoveDrive;
    const rides = reading.own?.move === Constant.MoveRide;
    const owned = reading.hud(Hud.owned);
    const severalOwned = (owned & (owned - 1)) > 0;
    fire(drives || owned > 0);
    reload(!drives && reading.hud(Hud.loaded) < reading.hud(Hud.magazine) && reading.hud(Hud.spare) > 0);
    next(!drives && severalOwned);
    needsFire(owned > 0);
    needsReload(reading.hud(Hud.loaded) <= 0.4 * reading.hud(Hud.magazine));
    // The course has its lessons, and a rover its prompts.
    teaching(reading.timed || drives || rides);
    jump(!rides);
    onFoot(!drives && !rides);
  };
}
