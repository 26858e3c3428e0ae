import { afterEach, describe, expect, it, vi } from "vitest";
import type { Action, Steering } from "../game";
import { Bindings } from "../store/bindings";
import { openOptions } from "../store/options";
import { steepestPitch } from "./aim";
import { Intent } from "./intent";
import { KeyNames } from "./key-names";
import { Keymap } from "./keymap";

const bits = { fire: 1, sights: 2, jump: 4, sprint: 8, crouch: 16, dash: 32 };
const actions: Action[] = [
  { id: "fire", label: "Fire", button: bits.fire, keys: ["Mouse0"] },
  { id: "jump", label: "Jump", button: bits.jump, keys: ["Space"] },
  { id: "sights", label: "Sights", button: bits.sights, keys: ["Mouse2"], pad: "LT", stance: "sights" },
  {
    id: "sprint",
    label: "Sprint",
    button: bits.sprint,
    keys: ["ShiftLeft"],
    pad: "LS",
    touch: { place: "rim" },
    stance: "sprint",
  },
  { id: "crouch", label: "Crouch", button: bits.crouch, keys: ["KeyC"], pad: "B", stance: "crouch" },
  { id: "dash", label: "Dash", button: bits.dash, keys: [], doubleTap: true },
  { id: "swap", label: "Swap gun", keys: ["KeyZ"], ends: "sights" },
  { id: "second", label: "Second weapon", keys: ["Digit2"] },
];

/** Failed writes are cached for each storage, so every test needs its own. */
const noStorage = () => () => {
  throw new Error("blocked");
};

function hands(steering: Steering = "aim") {
  const options = openOptions(noStorage());
  const keymap = new Keymap(new Bindings(noStorage()), new KeyNames(noStorage(), "en"));
  const intent = new Intent(keymap, options);
  const heard: string[] = [];
  intent.bind({ steering, actions }, (action) => heard.push(action));
  const press = (control: string) => {
    for (const action of keymap.actionsOf(control)) intent.press(action, control);
  };
  /** A press and a release, which an input then carries. It gives the buttons of that input. */
  const tap = (control: string) => {
    press(control);
    intent.release(control);
    const { buttons } = intent.controls;
    intent.carried();
    return buttons;
  };
  return { intent, controls: intent.controls, aim: intent.aim, options, heard, press, tap };
}

afterEach(() => vi.useRealTimers());

describe("buttons", () => {
  it("hold a tap until an input has carried it", () => {
    const { tap, controls } = hands();
    expect(tap("Space")).toBe(bits.jump);
    expect(controls.buttons).toBe(0);
  });

  it("go on while either of two keys for them is held", () => {
    const { intent, press, controls } = hands();
    press("KeyW");
    press("ArrowUp");
    intent.carried();
    intent.release("KeyW");
    expect(controls.forward).toBe(1);
  });

  it("are all let go at once, with taps, toggles and sticks", () => {
    const { intent, press, controls, aim } = hands();
    for (const control of ["KeyA", "Mouse0", "Pad:B"]) press(control);
    intent.push(0, 0.5);
    aim.byStick.left = 1;
    expect(controls).toMatchObject({ right: -1, forward: 0.5, buttons: bits.fire | bits.crouch });
    intent.releaseAll();
    aim.advance(1);
    expect(controls).toMatchObject({ right: 0, forward: 0, buttons: 0, yaw: 0 });
  });

  it("tell the view of each press once, with or without a bit", () => {
    const { press, tap, heard } = hands();
    for (const control of ["KeyW", "Mouse0", "Mouse0"]) press(control);
    expect(tap("Digit2")).toBe(bits.fire);
    expect(heard).toEqual(["fire", "second"]);
  });
});

describe("stances", () => {
  it.each([
    ["auto", "Mouse2", 0],
    ["auto", "Pad:LT", 0],
    ["auto", "Touch:sights", bits.sights],
    ["toggle", "Mouse2", bits.sights],
    ["hold", "Touch:sights", 0],
  ] as const)("set to %s, outlast a tap of %s by %i", (sights, control, after) => {
    const { tap, controls, options } = hands();
    options.update({ sights });
    expect(tap(control)).toBe(bits.sights);
    expect(controls.buttons).toBe(after);
    tap(control);
    expect(controls.buttons).toBe(0);
  });

  it("end a toggled sprint when the player stops", () => {
    const { intent, tap, controls } = hands();
    intent.push(0, 1);
    tap("Pad:LS");
    intent.push(0.3, 0.8);
    expect(controls.buttons).toBe(bits.sprint);
    intent.push(0, 0);
    expect(controls.buttons).toBe(0);
  });

  it("end on an action that names them, and only those", () => {
    const { tap, controls } = hands();
    for (const control of ["Touch:crouch", "Touch:sights", "KeyZ"]) tap(control);
    expect(controls.buttons).toBe(bits.crouch);
  });

  it("stand up to sprint, and to begin a new life", () => {
    const { intent, tap, controls } = hands();
    tap("Pad:B");
    tap("Pad:LS");
    expect(controls.buttons).toBe(bits.sprint);
    tap("Pad:B");
    intent.spawned(1);
    expect(controls).toMatchObject({ buttons: 0, yaw: 1 });
  });

  it("keep a toggled sprint however often a thumb crosses the rim", () => {
    const { tap, controls, options } = hands();
    options.update({ sprint: "toggle" });
    tap("Touch:sprint");
    tap("Touch:sprint");
    expect(controls.buttons).toBe(bits.sprint);
  });

  it("stand up, but keep the sights, when a thumb goes over the stick's rim", () => {
    const { tap, controls } = hands();
    tap("Touch:crouch");
    tap("Touch:sights");
    tap("Touch:sprint");
    expect(controls.buttons).toBe(bits.sights);
  });
});

describe("a double tap", () => {
  it.each([
    ["KeyA", 200, bits.dash],
    ["KeyA", 400, 0],
    ["KeyD", 200, 0],
  ])("of A and then %s after %i ms presses %i", (second, afterMs, buttons) => {
    vi.useFakeTimers();
    const { tap } = hands();
    expect(tap("KeyA")).toBe(0);
    vi.advanceTimersByTime(afterMs);
    expect(tap(second)).toBe(buttons);
  });

  it("is made by two flicks of a stick, and not by a tremble", () => {
    vi.useFakeTimers();
    const { intent, controls } = hands();
    for (const forward of [0.8, 0.6, 0.8]) intent.push(0, forward);
    expect(controls.buttons).toBe(0);
    for (const forward of [0.1, 0.9]) intent.push(0, forward);
    expect(controls.buttons).toBe(bits.dash);
  });
});

describe("the aim", () => {
  it("never passes vertical, and ignores a turn that is not a number", () => {
    const { aim, controls } = hands();
    aim.turn(1, 9);
    aim.turn(Number.NaN, 0);
    expect(controls).toMatchObject({ yaw: 1, pitch: steepestPitch });
  });

  it("turns by the game's scale, except when the game turns it", () => {
    const { aim, controls } = hands();
    aim.scale = 0.5;
    aim.turn(1, -1);
    aim.nudge(1, 0);
    expect(controls).toMatchObject({ yaw: 1.5, pitch: -0.5 });
  });

  it.each([10, 60, 240])("turns with A while Q strafes, as far at %i frames a second", (fps) => {
    const { aim, press, controls } = hands("turn");
    press("KeyA");
    press("KeyQ");
    for (let frame = 0; frame < fps / 2; frame++) aim.advance(1 / fps);
    aim.turn(0, 1);
    expect(controls.yaw).toBeCloseTo(1.5);
    expect(controls).toMatchObject({ right: -1, pitch: 0 });
  });

  it("walks the way that a stick points on the screen at once, and comes round to it no faster than a key", () => {
    const { intent, controls } = hands("turn");
    intent.push(1, 0);
    expect(controls.right).toBeCloseTo(1);
    intent.advance(0.1);
    expect(controls.yaw).toBeCloseTo(-0.3);
    intent.advance(1);
    expect(controls.yaw).toBeCloseTo(-Math.PI / 2);
    expect([controls.right, controls.forward]).toEqual([expect.closeTo(0), expect.closeTo(1)]);
  });

  it("only turns for a gentle push of the stick, and stops when that is let go", () => {
    const { intent, controls } = hands("turn");
    intent.push(-0.3, 0);
    intent.advance(0.1);
    intent.push(0, 0);
    intent.advance(1);
    expect(controls).toMatchObject({ yaw: expect.closeTo(0.3), right: 0, forward: 0 });
  });

  it("stays put in a game that has only a stick", () => {
    const { aim, controls } = hands("stick");
    aim.drag(1, 1);
    expect(controls).toMatchObject({ yaw: 0, pitch: 0 });
  });
});

describe("aim assist", () => {
  const eye = { x: 0, y: 0, z: 0 };
  /** Shows a target 10 m ahead and so far to the right in each frame, and gives the yaw after the last. */
  const watch = ({ aim, controls }: ReturnType<typeof hands>, xs: number[]) => {
    for (const x of xs) {
      aim.assist.offer(eye, { x, y: 0, z: -10 }, 0.5);
      aim.advance(1 / 60);
    }
    return controls.yaw;
  };

  it.each([
    [0, 0.006],
    [5, 0.01],
  ])("with a target %i m aside, turns a drag of 0.01 into %f", (x, yaw) => {
    const player = hands();
    watch(player, [x]);
    player.aim.drag(0.01, 0);
    expect(player.controls.yaw).toBeCloseTo(yaw, 5);
  });

  it("never slows the mouse, and lets go of a target that is no longer offered", () => {
    const player = hands();
    watch(player, [0]);
    player.aim.turn(0.01, 0);
    player.aim.advance(1 / 60);
    player.aim.drag(0.01, 0);
    expect(player.controls.yaw).toBeCloseTo(0.02, 5);
  });

  it("follows about a third of a target's motion, and only for a player who is moving", () => {
    const passing = [0, 0.1, 0.2, 0.3];
    expect(watch(hands(), passing)).toBe(0);
    const player = hands();
    player.intent.push(1, 0);
    expect(watch(player, passing)).toBeCloseTo(-0.03 * 0.35, 4);
  });

  it("turns neither towards a target that stands still, nor from one target to another", () => {
    const player = hands();
    player.intent.push(0, 1);
    expect(watch(player, [0.4, 0.4, 0.4, -0.4])).toBe(0);
  });

  it("is wanted only if both the room and the player want it", () => {
    const { intent, aim, options } = hands();
    expect(intent.assistWanted).toBe(true);
    aim.assist.allowed = false;
    expect(intent.assistWanted).toBe(false);
    aim.assist.allowed = true;
    options.update({ aimAssist: false });
    expect(intent.assistWanted).toBe(false);
  });
});

describe("a free mouse", () => {
  it("lets go of the stick when a key steers", () => {
    const { intent, controls, tap } = hands("stick");
    intent.push(0.6, -0.4);
    tap("Space");
    expect(controls).toMatchObject({ right: 0.6, forward: -0.4 });
    tap("KeyA");
    expect(controls).toMatchObject({ right: 0, forward: 0 });
  });
});
