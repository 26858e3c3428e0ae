/** The rovers' part of the HUD: how to get in, how to get out, and the speed. */
import { Card, Constant } from "../../../generated/flags";
import { element, flag, gauge, type Readout, testId, text, type ViewContext, type ViewInput } from "../../../sdk";
import type { Reading } from "../reading";
import type { Runner } from "../runners/runner";
import type { Fleet } from "./fleet";

const kilometresAnHour = 3.6;

export class Dashboard {
  private readonly input: ViewInput | undefined;
  private readonly offer: Hint;
  private readonly drift: Hint;
  private readonly lasers: Hint;
  private readonly driving: Readout<boolean>;
  private readonly speed: Readout<number>;
  private readonly share: Readout<number>;

  constructor(
    { hud, input }: ViewContext,
    private readonly reading: Reading,
    private readonly fleet: Fleet,
  ) {
    this.input = input;
    const root = element(hud, "hud-game fl-moon");
    const hints = element(root, "fl-hints");
    this.offer = hint(hints, "rover-prompt");
    this.drift = hint(hints, "rover-drift");
    this.lasers = hint(hints, "rover-lasers");
    const plate = element(element(root, "fl-speed hud-right"), "hud-plate");
    const side = element(plate, "hud-side");
    element(side, "hud-caption", "Speed");
    this.share = gauge(element(side, "hud-meter"));
    const figure = element(plate, "hud-figure");
    this.speed = text(element(figure, "hud-number"));
    element(figure, "hud-caption", "km/h");
    this.driving = flag(root, "fl-driving");
  }

  update(): void {
    const { own } = this.reading;
    const vehicle = this.fleet.under(own);
    const drives = own?.move === Constant.MoveDrive;
    const words = vehicle ? "Get out" : own && own.move < Constant.MoveDrive ? this.vacancy(own) : "";
    this.offer(words, words && this.input?.bindingName("use"));
    const keyed = drives && this.input?.device !== "touch";
    this.drift(keyed ? "Drift" : "", keyed ? this.input?.bindingName("jump") : "");
    this.lasers(keyed ? "Lasers" : "", keyed ? this.input?.bindingName("fire") : "");
    this.driving(drives);
    this.speed(Math.round((vehicle?.speed ?? 0) * kilometresAnHour));
    this.share((vehicle?.speed ?? 0) / Constant.RoverTopSpeed);
  }

  /** What a rover within reach seems to offer. The host decides who gets which seat. */
  private vacancy(own: Runner): string {
    for (const vehicle of this.fleet.vehicles) {
      if (!vehicle.present || vehicle.at.distanceTo(own.feet) >= Constant.BoardRange) continue;
      if (Math.max(vehicle.driver, vehicle.passenger) >= 0 && vehicle.team !== own.team) continue;
      if (vehicle.driver < 0 && !own.card(Card.carrying)) return "Drive";
      if (vehicle.passenger < 0) return "Ride along";
    }
    return "";
  }
}

/** Shows a key and what it does, or with no words nothing. */
type Hint = (words: string, key: string | undefined) => void;

function hint(parent: HTMLElement, id: string): Hint {
  const plate = testId(element(parent, "fl-hint hud-plate"), id);
  const [showKey, showWords] = [text<string>(element(plate, "fl-hint-key")), text<string>(element(plate, ""))];
  const absent = flag(plate, "hud-absent");
  return (words, key) => {
    showKey(key ?? "");
    showWords(words);
    absent(words === "");
  };
}
