import { formatClock, onChange, type Readout, testId } from "../readouts";

/** The last seconds of a match, in which its clock has the class `closing`. */
const closingSeconds = 10;

/** Shows the whole seconds that are left to play. With none, the element is empty. */
export function matchClock(target: HTMLElement): Readout<number> {
  testId(target, "clock").setAttribute("role", "timer");
  return onChange((seconds) => {
    target.textContent = seconds > 0 ? formatClock(seconds) : "";
    target.classList.toggle("closing", seconds <= closingSeconds);
  });
}
