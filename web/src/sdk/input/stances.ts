import type { Device, Stance } from "../game";
import type { Options } from "../store/options";
import { Store } from "../store/store";

/** A thumb that must also steer cannot hold a button down. */
const usuallyToggled: Readonly<Record<Device, readonly Stance[]>> = {
  keyboard: [],
  gamepad: ["sprint", "crouch"],
  touch: ["sights", "sprint", "crouch"],
};

/** The toggled stances that each one ends. */
const ends: Readonly<Record<Stance, readonly Stance[]>> = {
  sights: ["sprint"],
  sprint: ["sights", "crouch"],
  crouch: [],
};

/** The stances that are toggled on. */
export class Stances {
  readonly state = new Store<Record<Stance, boolean>>({ sights: false, sprint: false, crouch: false });

  constructor(private readonly options: Store<Options>) {}

  /** Reports whether the press was a toggle. If not, the stance lasts while it is held. */
  press(stance: Stance, device: Device): boolean {
    const grip = this.options.value[stance];
    const toggles = grip === "auto" ? usuallyToggled[device].includes(stance) : grip === "toggle";
    for (const other of ends[stance]) this.set(other, false);
    this.set(stance, toggles && !this.state.value[stance]);
    return toggles;
  }

  /** The same for the stick's rim. A thumb strays over that too easily for it to end the sights. */
  brush(stance: Stance): boolean {
    const toggles = this.options.value[stance] === "toggle";
    if (stance === "sprint") this.set("crouch", false);
    if (toggles) this.set(stance, true);
    return toggles;
  }

  set(stance: Stance, on: boolean): void {
    if (this.state.value[stance] !== on) this.state.update({ [stance]: on });
  }

  clear(): void {
    this.set("sights", false);
    this.set("sprint", false);
    this.set("crouch", false);
  }
}
