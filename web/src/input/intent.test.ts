import { describe, expect, it } from "vitest";
import { keyName } from "./bindings";
import { Intent, steepestPitch } from "./intent";
import { SpikeFilter } from "./spikes";

function armed(): Intent {
  const intent = new Intent();
  intent.bind([
    { id: "fire", label: "Fire", button: 1, keys: ["Mouse0"] },
    { id: "jump", label: "Jump", button: 4, keys: ["Space"] },
  ]);
  return intent;
}

describe("intent", () => {
  it("holds a tap until an input has carried it", () => {
    const intent = armed();
    intent.press("Space");
    intent.release("Space");
    expect(intent.controls.buttons).toBe(4);
    intent.carried();
    expect(intent.controls.buttons).toBe(0);
  });

  it("goes on moving while either of two keys for it is held", () => {
    const intent = armed();
    intent.press("KeyW");
    intent.press("ArrowUp");
    intent.carried();
    intent.release("KeyW");
    expect(intent.controls.forward).toBe(1);
  });

  it("lets everything go at once, taps included", () => {
    const intent = armed();
    for (const key of ["KeyA", "KeyW", "Mouse0"]) intent.press(key);
    expect(intent.controls).toMatchObject({ right: -1, forward: 1, buttons: 1 });
    intent.releaseAll();
    expect(intent.controls).toMatchObject({ right: 0, forward: 0, buttons: 0 });
  });

  it("leaves unbound keys to the browser", () => {
    expect(armed().press("F5")).toBe(false);
  });

  it("never looks past vertical, and ignores a turn that is not a number", () => {
    const intent = armed();
    intent.turn(1, 9);
    intent.turn(Number.NaN, 0);
    expect(intent.controls).toMatchObject({ yaw: 1, pitch: steepestPitch });
  });

  it("turns by the game's scale", () => {
    const intent = armed();
    intent.lookScale = 0.5;
    intent.turn(1, -1);
    expect(intent.controls).toMatchObject({ yaw: 0.5, pitch: -0.5 });
  });
});

describe("the spike filter", () => {
  const kept = (samples: number[]) => {
    const filter = new SpikeFilter();
    filter.locked();
    return samples.filter((dx) => filter.accepts(dx, 0));
  };

  it("drops the first sample after a lock", () => {
    expect(kept([40, 3, 4])).toEqual([3, 4]);
  });

  it("drops a jump out of nowhere", () => {
    expect(kept([0, 3, 900, 4, Number.NaN, 5])).toEqual([3, 4, 5]);
  });

  it("keeps a flick that builds up", () => {
    expect(kept([0, 40, 200, 700, 1200, 300])).toEqual([40, 200, 700, 1200, 300]);
  });
});

it("names keys as they are printed", () => {
  const codes = ["KeyW", "ShiftLeft", "ArrowLeft", "Digit1", "Mouse2", "Space"];
  expect(codes.map(keyName)).toEqual(["W", "Shift", "Left", "1", "Right click", "Space"]);
});
