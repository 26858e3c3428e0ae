import { expect, test } from "vitest";
import { guardComposition } from "./composition";

test.each([
  { what: "Safari's Enter after a composition", key: "Enter", keyCode: 229, stopped: true, prevented: true },
  { what: "Safari's Escape after one", key: "Escape", keyCode: 229, stopped: true, prevented: true },
  { what: "Enter within one", key: "Enter", keyCode: 229, isComposing: true, stopped: true, prevented: false },
  { what: "a plain Enter", key: "Enter", keyCode: 13, stopped: false, prevented: false },
  { what: "a letter of Android's keyboard", key: "Unidentified", keyCode: 229, stopped: false, prevented: false },
])("$what", ({ key, keyCode, isComposing = false, stopped, prevented }) => {
  const root = new EventTarget();
  guardComposition(root);
  let seen = {};
  const event = Object.assign(new Event("keydown", { cancelable: true }), { key, keyCode, isComposing });
  root.addEventListener("keydown", () => {
    seen = { stopped: event.cancelBubble, prevented: event.defaultPrevented };
  });
  root.dispatchEvent(event);
  expect(seen).toEqual({ stopped, prevented });
});
