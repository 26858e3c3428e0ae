/** What covers the picture when the player is down. */

import { Constant, Hud, Status } from "../../../generated/skirmish";
import { element, gauge, prompt, text, type Update } from "../../../sdk";
import type { Context } from "./panels";

export function death({ hud, reading, emblems, input }: Context): Update {
  const card = hud.add("prompts", "hud-fallen sk-card sk-death");
  const how = text<boolean>(element(card, "hud-caption"), (accident) => (accident ? "Eliminated" : "Eliminated by"));
  const killer = text<string>(element(card, "sk-killer"));
  const means = element(card, "sk-means");
  const emblem = emblems.add(means);
  const cause = text<number>(element(means, ""), (index) => emblems.title(index));
  const left = text<number>(element(means, "hud-caption"), (health) => (health > 0 ? `${health} health left` : ""));
  const wait = gauge(element(card, "hud-meter"));
  const offer = prompt(element(card, ""), "loadouts", input);
  const offerInKillCam = prompt(hud.add("prompts", "hud-lasting"), "loadouts", input);
  return () => {
    offerInKillCam(reading.live ? "" : "Change loadout");
    offer(reading.down ? "Change loadout" : "");
    if (!reading.down) return;
    const accident = reading.isYou(reading.status(Status.killer));
    how(accident);
    killer(accident ? "Your own doing" : reading.name(reading.status(Status.killer)));
    emblem(reading.status(Status.cause));
    cause(reading.status(Status.cause));
    left(accident ? 0 : reading.status(Status.killerHealth));
    wait(1 - reading.hud(Hud.downSeconds) / Constant.DownSeconds);
  };
}
