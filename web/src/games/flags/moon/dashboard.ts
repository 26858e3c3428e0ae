/** The rovers' part of the HUD: how to get in, how to get out, and the speed. */
import { Card, Constant } from "../../../generated/flags";
import { element, flag, gauge, testId, text, type Update, type ViewContext } from "../../../sdk";
import type { Reading } from "../reading";
import type { Runner } from "../runners/runner";
import type { Fleet } from "./fleet";

const kilometresAnHour = 3.6;

export function addDashboard({ hud, input }: ViewContext, reading: Reading, fleet: Fleet): Update {
  const root = element(hud, "hud-game fl-moon");
  const hints = element(root, "fl-hints hud-centred");
  const offer = hint(hints, "rover-prompt");
  const drift = hint(hints, "rover-drift");
  const lasers = hint(hints, "rover-lasers");
  const plate = element(element(root, "fl-speed hud-right"), "hud-plate");
  const side = element(plate, "hud-side");
  element(side, "hud-caption", "Speed");
  const share = gauge(element(side, "hud-meter"));
  const figure = element(plate, "hud-figure");
  const speed = text<number>(element(figure, "hud-number"));
  element(figure, "hud-caption", "km/h");
  const driving = flag(root, "fl-driving");
  return () => {
    const { own } = reading;
    const vehicle = fleet.under(own);
    const drives = own?.move === Constant.MoveDrive;
    const words = vehicle ? "Get out" : own && own.move < Constant.MoveDrive ? vacancy(fleet, own) : "";
    offer(words, words && input?.bindingName("use"));
    const keyed = drives && input?.device !== "touch";
    drift(keyed ? "Drift" : "", keyed ? input?.bindingName("jump") : "");
    lasers(keyed ? "Lasers" : "", keyed ? input?.bindingName("fire") : "");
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

/** Shows a key and what it does, or with no words nothing. */
type Hint = (words: string, key: string | undefined) => void;

function hint(parent: HTMLElement, id: string): Hint {
  const plate = testId(element(parent, "fl-hint hud-plate"), id);
  const [showKey, showWords] = [
    text<string>(element(plate, "fl-hint-key hide-empty")),
    text<string>(element(plate, "")),
  ];
  const absent = flag(plate, "hud-absent");
  return (words, key) => {
    showKey(key ?? "");
    showWords(words);
    absent(words === "");
  };
}
