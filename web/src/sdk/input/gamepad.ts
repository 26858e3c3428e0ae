import type { PadLayouts } from "../store/pad-layouts";
import { Store } from "../store/store";
import { padControl } from "./keymap";
import { type PadButton, padButtons } from "./pad-buttons";
import type { PadMenus } from "./pad-menus";
import { type PadLayout, PadReader, padParts } from "./pad-reader";
import type { InputTargets } from "./router";
import { type Response, Stick } from "./stick";

/** While a card is up these work its buttons, and the sticks go on playing. */
const worksCards: readonly PadButton[] = ["A", "Up", "Down", "Left", "Right"];
const atRest = new Stick();

/** Gamepads have no events. A timer, unlike the frame loop, reads them as often on a slow machine and in the menus. */
const pollMs = 8;
/** At full travel and a sensitivity of 1, in radians a second. */
const yawRate = 3.6;
const pitchRate = 2.2;
/** Hysteresis: a trigger is down above `pulled`, and up again below `eased`. */
const pulled = 0.3;
const eased = 0.2;
const fullAt = 0.95;
const leftX = padParts.indexOf("LeftX");
const rightX = padParts.indexOf("RightX");
const everyButton = 2 ** padButtons.length - 1;

export interface GamepadParts extends InputTargets {
  menus: PadMenus;
  layouts: PadLayouts;
  /** Called for each press. */
  pressed(control: string): void;
}

/** Browsers keep the API from frames that are not allowed it, and some from plain HTTP. */
function listPads(): readonly (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    return [];
  }
}

interface GamepadState {
  connected: boolean;
  /** The id of the pad in use, if the browser does not know its layout. */
  unknown?: string;
  /** The player has mapped that pad. */
  mapped: boolean;
}

/** Reads the gamepad that was pressed last, while this mount has the player's attention. */
export class Gamepads {
  readonly state = new Store<GamepadState>({ connected: false, mapped: false });
  /** While set, it takes the presses. */
  capture: ((button: PadButton) => void) | undefined;
  /** While set, it is shown the pad at each poll, and the pad does nothing else. */
  study: ((pad: PadReader) => void) | undefined;

  private readonly readers: (PadReader | undefined)[] = [];
  private timer: ReturnType<typeof setInterval> | undefined;
  private index = -1;
  /** A bit for each of `padButtons`. */
  private down = 0;
  private pushing = false;
  private readonly move = new Stick();
  private readonly look = new Stick();
  private readonly moveResponse: Response = { deadZone: 0, fullAt, curve: 1 };
  private readonly lookResponse: Response = { deadZone: 0, fullAt, curve: 1 };

  constructor(
    private readonly parts: GamepadParts,
    signal: AbortSignal,
  ) {
    window.addEventListener("gamepadconnected", () => this.count(), { signal });
    window.addEventListener("gamepaddisconnected", () => this.count(), { signal });
    signal.addEventListener("abort", () => clearInterval(this.timer));
    this.count();
  }

  /** Stores the player's mapping of a pad, or with none forgets it. */
  map(id: string, layout: PadLayout | undefined): void {
    const { layouts } = this.parts;
    layouts.set(id, layout);
    for (const reader of this.readers) if (reader?.id === id) reader.layout = layouts.of(id);
  }

  private count(): void {
    const connected = listPads().some((pad) => pad !== null);
    clearInterval(this.timer);
    if (connected) this.timer = setInterval(() => this.poll(), pollMs);
    this.state.update({ connected });
    this.poll();
  }

  private poll(): void {
    const pad = this.choose();
    const { attended } = this.parts.focus;
    const before = this.down;
    this.down = pad ? this.buttonsOf(pad) : 0;
    if (this.study) {
      if (pad && attended) this.study(pad);
      // The last answer is still held, and is no press under its new name.
      this.down = everyButton;
      return;
    }
    if (this.down !== before) this.report(before, attended);
    this.readSticks(attended ? pad : undefined);
  }

  /** Reads every pad, and keeps to one until it rests and another is pressed. */
  private choose(): PadReader | undefined {
    const pads = listPads();
    this.readers.length = pads.length;
    const resting = this.down === 0 && !this.pushing;
    let chosen = pads[this.index] ? this.index : -1;
    for (let index = 0; index < pads.length; index++) {
      const pad = this.read(pads[index], index);
      // Wheels, pedals and some mice pass for gamepads.
      if (pad && ((chosen < 0 && (pad.standard || pad.layout)) || (resting && this.buttonsOf(pad) !== 0)))
        chosen = index;
    }
    const pad = chosen < 0 ? undefined : this.readers[chosen];
    this.index = chosen;
    const unknown = pad?.standard === false ? pad.id : undefined;
    const mapped = pad?.layout !== undefined;
    if (unknown !== this.state.value.unknown || mapped !== this.state.value.mapped)
      this.state.update({ unknown, mapped });
    return pad;
  }

  private read(pad: Gamepad | null | undefined, index: number): PadReader | undefined {
    if (!pad || pad.id !== this.readers[index]?.id) this.readers[index] = undefined;
    if (!pad) return undefined;
    this.readers[index] ??= new PadReader(pad, pad.mapping === "standard" ? undefined : this.parts.layouts.of(pad.id));
    this.readers[index].read(pad);
    return this.readers[index];
  }

  private buttonsOf({ values }: PadReader): number {
    let bits = 0;
    for (let at = 0; at < padButtons.length; at++) {
      if ((values[at] ?? 0) > (this.down & (1 << at) ? eased : pulled)) bits |= 1 << at;
    }
    return bits;
  }

  private report(before: number, attended: boolean): void {
    padButtons.forEach((button, at) => {
      const bit = 1 << at;
      if (before & ~this.down & bit) this.release(button);
      if (this.down & ~before & bit && attended) this.press(button);
    });
  }

  private press(button: PadButton): void {
    const { focus, router, menus, pressed } = this.parts;
    const { card, emotes } = focus.state.value;
    focus.use("gamepad");
    pressed(padControl(button));
    if (this.capture) this.capture(button);
    else if (router.live && !(card && !emotes && worksCards.includes(button))) router.press(padControl(button));
    else if (button === "A") menus.confirm();
    else if (router.playing && (button === "B" || router.does(padControl(button), "menu"))) focus.resume();
    else menus.hold(button);
  }

  private release(button: PadButton): void {
    this.parts.router.release(padControl(button));
    this.parts.menus.letGo(button);
  }

  private readSticks(pad: PadReader | undefined): void {
    const { move, look, moveResponse, lookResponse } = this;
    const { focus, router, menus, options } = this.parts;
    moveResponse.deadZone = lookResponse.deadZone = options.value.padDeadZone;
    lookResponse.curve = options.value.padCurve;
    move.read(pad?.values[leftX] ?? 0, pad?.values[leftX + 1] ?? 0, moveResponse);
    look.read(pad?.values[rightX] ?? 0, pad?.values[rightX + 1] ?? 0, lookResponse);
    const pushing = move.length + look.length > 0;
    // Only the start of a push counts, or a drifting stick would keep taking the game from the keyboard.
    if (pushing && !this.pushing) focus.use("gamepad");
    if (router.live && (pushing || this.pushing)) this.steer();
    this.pushing = pushing;
    if (pad && !router.live && !this.capture) menus.follow(move, look);
    else if (pad && focus.state.value.card) menus.follow(atRest, atRest);
  }

  private steer(): void {
    const { move, look } = this;
    const { intent, options, router } = this.parts;
    if (router.diversion) {
      router.diversion.steer(move, look);
      return;
    }
    const { padSensitivity, invertLook } = options.value;
    intent.push(move.x, invertLook && intent.aim.steering === "stick" ? move.y : -move.y);
    intent.aim.byStick.left = -look.x * yawRate * padSensitivity;
    intent.aim.byStick.up = (invertLook ? look.y : -look.y) * pitchRate * padSensitivity;
  }
}
