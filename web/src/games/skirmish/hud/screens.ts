/** What covers the picture: the player's death, and the end of the match. */

import { Constant, Contest, Hud, Status } from "../../../generated/skirmish";
import { element, gauge, prompt, testId, text, type Update } from "../../../sdk";
import { addRow, outcomeTitles, resultScreen } from "../../../sdk/shooter";
import { inTeams, modeOf, outcomeOf, teamLabels } from "../modes";
import type { Reading } from "../reading";
import type { Context } from "./panels";

const podium = 5;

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
  return () => {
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

export function ending({ hud, reading }: Context): Update {
  const card = testId(hud.add("screen", "sk-card sk-ending"), "ending");
  const show = resultScreen(card, (seconds) => {
    writeResults(element(card, "sk-results"), reading);
    element(card, "sk-rematch", `Rematch in ${seconds}`);
  });
  return () => show(reading.over, reading.contest(Contest.seconds));
}

function writeResults(results: HTMLElement, reading: Reading): void {
  const outcome = outcomeOf(reading);
  const winner = inTeams(reading)
    ? teamLabels[reading.contest(Contest.leadingTeam) - 1]
    : reading.name(reading.contest(Contest.leader));
  const scores = [reading.contest(Contest.first), reading.contest(Contest.second)].sort((a, b) => b - a).join(" – ");
  results.dataset.outcome = outcome;
  element(results, "hud-caption", modeOf(reading).title);
  element(results, "hud-title", outcomeTitles[outcome]);
  element(results, "sk-verdict", outcome === "drawn" ? scores : `${winner} wins ${scores}`);
  const ranked = Array.from({ length: Constant.MaxPlayers }, (_, player) => reading.member(player))
    .filter((member) => member !== undefined)
    .sort((a, b) => b.kills - a.kills || a.deaths - b.deaths);
  addRow(results, "sk-standing hud-caption", ["", "", "Kills", "Deaths"]);
  // The last row is the player's own if they are not among the best.
  const last = Math.max(
    podium - 1,
    ranked.findIndex(({ you }) => you),
  );
  ranked.forEach(({ name, kills, deaths, you, player }, rank) => {
    if (rank >= podium - 1 && rank !== last) return;
    const row = addRow(results, you ? "sk-standing sk-you" : "sk-standing", [rank + 1, name, kills, deaths]);
    row.style.setProperty("--player", reading.tint(player).getStyle());
  });
}
