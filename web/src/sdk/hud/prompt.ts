import type { ViewInput } from "../game";
import { element, flag, onChange, type Readout, text } from "../readouts";

/**
 * Makes `plate` a prompt, which names an action's key and says what it would do. On a touch screen it is the action's
 * button. The readout takes the words, and with none the prompt is not shown.
 */
export function prompt(plate: HTMLElement, action: string, input: ViewInput | undefined): Readout<string> {
  plate.classList.add("hud-prompt", "hud-absent");
  const showKey = text<string>(element(plate, "hud-key hide-empty"));
  const showWords = text<string>(element(plate, ""));
  const absent = flag(plate, "hud-absent");
  const tappable = onChange((on: boolean) => {
    plate.classList.toggle("hud-tappable", on);
    if (on) {
      plate.setAttribute("role", "button");
      plate.dataset.action = action;
    } else {
      plate.removeAttribute("role");
      delete plate.dataset.action;
    }
  });
  return (words) => {
    showKey(input?.bindingName(action) ?? "");
    showWords(words);
    absent(words === "");
    tappable(words !== "" && input?.device === "touch");
  };
}
