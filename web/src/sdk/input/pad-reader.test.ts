import { expect, test } from "vitest";
import { PadLayouts } from "../store/pad-layouts";
import { PadLearner } from "./pad-learner";
import { type PadLayout, type PadPart, PadReader, padParts } from "./pad-reader";

const hatAtRest = 9 / 7;

/** A pad with no standard mapping. By default its triggers are axes 2 and 5, and its d-pad is a hat switch on 6. */
function plugIn(axes = [0, 0, -1, 0, 0, -1, hatAtRest], layout?: PadLayout) {
  const buttons = Array.from({ length: 11 }, () => ({ value: 0 }));
  const pad = { id: "Odd pad", mapping: "", axes, buttons } as unknown as Gamepad;
  const reader = new PadReader(pad, layout);
  const learner = new PadLearner();
  const poll = () => {
    reader.read(pad);
    learner.read(reader);
  };
  poll();
  const move = (axis: number, ...values: number[]) => {
    for (axes[axis] of values) poll();
  };
  const tap = (at: number) => {
    for ((buttons[at] as { value: number }).value of [1, 0]) poll();
  };
  const active = () => Object.fromEntries(padParts.map((part, at) => [part, reader.values[at]]).filter(([, v]) => v));
  return { reader, learner, move, tap, active };
}

test("triggers that rest at -1 never turn the view, and the right stick is found beside them", () => {
  const { move, active } = plugIn();
  expect(active()).toEqual({});
  move(2, 0, 1, 0, -1);
  move(5, 1);
  expect(active()).toEqual({});
  move(3, 0.5);
  move(4, -0.25);
  move(1, -1);
  expect(active()).toEqual({ RightX: 0.5, RightY: -0.25, LeftY: -1 });
});

test("a trigger that reads 0 until it is touched does not turn the view", () => {
  const { move, active } = plugIn([0, 0, 0, 0, 0, 0]);
  move(2, -0.9, 0.2, 1, -1);
  expect(active()).toEqual({});
});

test("an axis that is stuck off centre counts for nothing", () => {
  expect(plugIn([0.4, -1, 0.3, 1]).active()).toEqual({});
});

test("a stick that was held when the pad appeared works once it has been let go", () => {
  const { move, active } = plugIn([1, 0, 0, 0]);
  move(0, ...Array(60).fill(0), 1);
  expect(active()).toEqual({ LeftX: 1 });
});

test("a pad is mapped by pressing each part, and then reads as the standard one", () => {
  const { learner, move, tap } = plugIn();
  const skipTo = (part: PadPart | undefined) => {
    while (learner.asking !== part) tap(2);
  };
  tap(2);
  tap(1);
  tap(1);
  expect(learner.asking, "a button that is taken is no answer").toBe("X");
  skipTo("RT");
  move(5, -0.8, 0, 1, 0, -1);
  expect(learner.asking, "one pull is one answer").toBe("View");
  skipTo("Up");
  move(6, -1, hatAtRest, 1 / 7, hatAtRest);
  skipTo("RightY");
  tap(7);
  move(4, -0.3, -1, 0);
  expect(learner.asking).toBeUndefined();

  const mapped = plugIn(undefined, learner.layout);
  expect(mapped.active()).toEqual({});
  mapped.move(5, 0);
  mapped.move(4, 0.5);
  mapped.move(6, 1);
  expect(mapped.active()).toEqual({ RT: 0.5, RightY: -0.5, Up: 1 });
  mapped.move(6, 1 / 7);
  expect(mapped.active()).toEqual({ RT: 0.5, RightY: -0.5, Down: 1 });
});

test("a mapped trigger that reads 0 until it is touched does not fire", () => {
  expect(plugIn([0, 0, 0], { RT: { axis: 2, full: 1 } }).active()).toEqual({});
});

test("layouts are stored by the pad's id, and a damaged part costs only itself", () => {
  const items = new Map<string, string>();
  const storage = () => ({ getItem: (key: string) => items.get(key) ?? null, setItem: items.set.bind(items) });
  new PadLayouts(storage).set("one", { A: { button: 2 }, B: { axis: "x" } as never });
  new PadLayouts(storage).set("two", { RT: { axis: 5, full: 1 } });
  const layouts = new PadLayouts(storage);
  expect(layouts.of("one")).toEqual({ A: { button: 2 } });
  layouts.set("one", undefined);
  expect(layouts.of("one")).toBeUndefined();
  expect(JSON.parse(items.get("volley.gamepads") ?? "")).toEqual({
    version: 1,
    pads: { two: { RT: { axis: 5, full: 1 } } },
  });
});
