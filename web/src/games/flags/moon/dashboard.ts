/** The rovers' part of the HUD: how to get in, how to get out, and the speed. */
import { Card, Constant } from "../../../generated/flags";
import { element, flag, gauge, prompt, testId, text, type Update, type ViewContext } from "../../../sdk";
import type { Reading } from "../reading";
import type { Runner } from "../runners/runner";
import type { Fleet } from "./fleet";

const kilometresAnHour = 3.6;

export function addDashboard({ hud, input }: ViewContext, reading: Reading, fleet: Fleet): Update {
  const hints = hud.add("prompts", "fl-hints");
  const offer = prompt(testId(element(hints, ""), "rover-prompt"), "use", input);
  const drift = prompt(element(hints, ""), "jump", input);
  const lasers = prompt(element(hints, ""), "fire", input);
  const plate = hud.add("right", "fl-speed hud-ammo hud-plate");
  const side = element(plate, "hud-side");
  element(side, "hud-caption", "Speed");
  const share = gauge(element(side, "hud-meter"));
  const figure = element(plate, "hud-figure");
  const speed = text<number>(element(figure, "hud-number"));
  element(figure, "hud-caption", "km/h");
  const driving = flag(hud.root, "fl-driving");
  return () => {
    const { own } = reading;
    const vehicle = fleet.under(own);
    const drives = own?.move === Constant.MoveDrive;
    const words = vehicle ? "Get out" : own && own.move < Constant.MoveDrive ? vacancy(fleet, own) : "";
    offer(reading.over ? "" : words);
    const keyed = drives && !reading.over && input?.device !== "touch";
    drift(keyed ? "Drift" : "");
    lasers(keyed ? "Lasers" : "");
    driving(drives);
    speed(Math.round((vehicle?.speed ?? 0) * kilometresAnHour));
    share((vehicle?.speed ?? 0) / Constant.RoverTopSpeed);
  };
}

/** What a rover within reach seems to offer. The host decides who gets which seat. */
function vacancy(fleet: Fleet, own: Runner): string {
  for (const vehicle of fleet.vehicles) {
    if (!vehicle.present || vehicle.at.distanceTo(own.feet) >= Constant.BoardRange) continue;
    if (Math.max(vehicle.driver, vehicle.passenger) >= 0 && vehicle.team !== own.team) continue;
    if (vehicle.driver < 0 && !own.card(Card.carrying)) return "Drive";
    if (vehicle.passenger < 0) return "Ride along";
  }
  return "";
}
