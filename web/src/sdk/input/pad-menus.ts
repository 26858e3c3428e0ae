import { type Direction, neighbour } from "./neighbour";
import type { PadButton } from "./pad-buttons";
import type { Stick } from "./stick";

const firstRepeatMs = 400;
const repeatMs = 110;
/** How far the stick goes before it counts as a direction. */
const leaning = 0.5;
const scrollPxPerPoll = 9;

function isDirection(button: PadButton): button is Direction {
  return button === "Up" || button === "Down" || button === "Left" || button === "Right";
}

function leaningOf({ x, y, length }: Stick): Direction | undefined {
  if (length < leaning) return undefined;
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? "Left" : "Right";
  return y < 0 ? "Up" : "Down";
}

function scrollerOf(element: Element): Element | null {
  return element.closest("[data-scrolls]");
}

/** Works any menu with a gamepad, by moving the focus among the controls on screen. No menu needs to know. */
export class PadMenus {
  private held: Direction | undefined;
  private going: Direction | undefined;
  private repeatAt = 0;

  constructor(private readonly root: ShadowRoot) {}

  hold(button: PadButton): void {
    if (isDirection(button)) this.held = button;
  }

  letGo(button: PadButton): void {
    if (button === this.held) this.held = undefined;
  }

  confirm(): void {
    const focused = this.focused();
    if (focused) focused.click();
    else this.begin();
  }

  /** Call it at each poll. The left stick moves the focus, and the right one scrolls. */
  follow(move: Stick, look: Stick): void {
    if (look.y !== 0) this.root.querySelector("[data-scrolls]")?.scrollBy(0, look.y * scrollPxPerPoll);
    const direction = this.held ?? leaningOf(move);
    const fresh = direction !== this.going;
    this.going = direction;
    if (!direction || (!fresh && performance.now() < this.repeatAt)) return;
    this.repeatAt = performance.now() + (fresh ? firstRepeatMs : repeatMs);
    this.step(direction);
  }

  private controls(): HTMLElement[] {
    const all = this.root.querySelectorAll<HTMLElement>(
      ":is(.menus, .hud) :is(button, input, select, summary, a[href]):not(:disabled)",
    );
    const shown = (control: HTMLElement) => control.localName === "summary" || !control.closest("details:not([open])");
    return [...all].filter((control) => control.offsetParent && shown(control) && !control.closest("[inert]"));
  }

  private focused(): HTMLElement | undefined {
    return this.controls().find((control) => control === this.root.activeElement);
  }

  private begin(): void {
    const controls = this.controls();
    (controls.find((control) => control.matches(".primary")) ?? controls[0])?.focus();
  }

  private step(direction: Direction): void {
    const focused = this.focused();
    const sideways = direction === "Left" || direction === "Right";
    if (!focused) this.begin();
    else if (sideways && focused instanceof HTMLInputElement && focused.type === "range") slide(focused, direction);
    else this.leave(focused, direction, sideways);
  }

  private leave(focused: HTMLElement, direction: Direction, sideways: boolean): void {
    const others = this.controls().filter((control) => control !== focused);
    // Up and down keep to one pane for as long as it has controls, and take each row in turn.
    const near = others.filter((control) => scrollerOf(control) === scrollerOf(focused));
    const boxOf = (control: Element) => ((!sideways && control.closest(".row")) || control).getBoundingClientRect();
    const from = focused.getBoundingClientRect();
    const pick = (among: HTMLElement[]) => {
      const apart = sideways ? among : among.filter((control) => !control.closest(".row")?.contains(focused));
      return apart[neighbour(from, apart.map(boxOf), direction)];
    };
    const next = pick(near) ?? pick(others);
    next?.focus({ preventScroll: true });
    next?.scrollIntoView({ block: "nearest" });
  }
}

function slide(slider: HTMLInputElement, direction: Direction): void {
  if (direction === "Left") slider.stepDown();
  else slider.stepUp();
  slider.dispatchEvent(new Event("input", { bubbles: true }));
  slider.dispatchEvent(new Event("change", { bubbles: true }));
}
