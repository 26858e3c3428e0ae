import { afterEach, describe, expect, it, vi } from "vitest";
import type { Steering } from "../game";
import { Bindings } from "../store/bindings";
import { openOptions } from "../store/options";
import { Store } from "../store/store";
import type { Focus } from "./focus";
import { Intent } from "./intent";
import { KeyNames } from "./key-names";
import { Keymap } from "./keymap";
import { readMouse } from "./mouse";
import { InputRouter } from "./router";

/** Failed writes are cached for each storage, so every test needs its own. */
const noStorage = () => () => {
  throw new Error("blocked");
};

/** A mouse over a picture of 400 by 200, in a game that has the player's attention. */
function mouseIn(steering: Steering) {
  vi.stubGlobal("window", new EventTarget());
  vi.stubGlobal("Element", class {});
  const options = openOptions(noStorage());
  const intent = new Intent(new Keymap(new Bindings(noStorage()), new KeyNames(noStorage(), "en")), options);
  const heard: string[] = [];
  const actions = [{ id: "next", label: "Next weapon", keys: ["WheelDown"] }];
  intent.bind({ steering, actions }, (action) => heard.push(action));
  const pointer = { state: new Store({ locked: steering === "aim" }) };
  const focus = { mode: "play", device: "keyboard", engaged: true, pointer, use: vi.fn() } as unknown as Focus;
  const lab = { toggle: vi.fn(), press: () => false };
  const router = new InputRouter({ focus, intent, lab, playing: () => true, talk() {}, used() {} });
  const getBoundingClientRect = () => ({ x: 0, y: 0, width: 400, height: 200 });
  const surface = Object.assign(new EventTarget(), { getBoundingClientRect }) as HTMLElement;
  readMouse(surface, { focus, intent, options, router }, new AbortController().signal);
  const send = (type: string, fields: object = {}, timeStamp = 0) =>
    surface.dispatchEvent(
      Object.defineProperty(Object.assign(new Event(type), fields), "timeStamp", { value: timeStamp }),
    );
  return { controls: intent.controls, options, heard, send };
}

afterEach(() => vi.unstubAllGlobals());

describe("the mouse", () => {
  it.each([
    [false, 0.44],
    [true, -0.44],
  ])("with look inverted %s, pitches by %f when pushed away", (invertLook, pitch) => {
    const { controls, options, send } = mouseIn("aim");
    options.update({ invertLook, sensitivity: 2 });
    send("mousemove", { movementX: 0, movementY: 0 });
    send("mousemove", { movementX: 100, movementY: -100 });
    expect(controls.pitch).toBeCloseTo(pitch);
    expect(controls.yaw).toBeCloseTo(-0.44);
  });

  it("is the stick by its place on the picture, and centres on leaving it", () => {
    const { controls, send } = mouseIn("stick");
    send("mousemove", { clientX: 200, clientY: 0 });
    expect(controls).toMatchObject({ right: 0, forward: 1, yaw: 0 });
    send("mouseleave");
    expect(controls.forward).toBe(0);
  });

  it("neither turns nor moves a game that is turned by keys", () => {
    const { controls, send } = mouseIn("turn");
    for (let n = 0; n < 2; n++) send("mousemove", { movementX: 100, movementY: 0, clientX: 0, clientY: 0 });
    expect(controls).toMatchObject({ right: 0, forward: 0, yaw: 0 });
  });

  it("counts one swipe of a touchpad as one turn of the wheel", () => {
    const { heard, send } = mouseIn("aim");
    for (const at of [0, 16, 32, 48, 64, 80, 96, 112, 400]) send("wheel", { deltaY: 5 }, at);
    expect(heard).toEqual(["next", "next"]);
  });
});
