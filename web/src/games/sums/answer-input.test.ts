import { describe, expect, it, vi } from "vitest";
import { Button, Constant } from "../../generated/sums";
import type { Focus } from "../../sdk/input/focus";
import { Intent } from "../../sdk/input/intent";
import { KeyNames } from "../../sdk/input/key-names";
import { Keymap } from "../../sdk/input/keymap";
import { PlayerInput } from "../../sdk/input/view-input";
import { Bindings } from "../../sdk/store/bindings";
import { openOptions } from "../../sdk/store/options";
import { actions } from "./actions";
import { AnswerInput } from "./answer-input";
import { Preferences } from "./preferences";

function storageWith(character?: unknown) {
  const items = new Map([["volley.sums", JSON.stringify({ version: 1, character })]]);
  const storage = { getItem: (key: string) => items.get(key) ?? null, setItem: items.set.bind(items) };
  return () => storage;
}

/** A player whose keys go through the page's own input layer. */
function pupil(character = 0) {
  const storage = storageWith(character);
  const keymap = new Keymap(new Bindings(storage), new KeyNames(storage, "en"));
  const intent = new Intent(keymap, openOptions(storage));
  const refuse = vi.fn();
  const input = new PlayerInput(intent, {} as Focus, () => true);
  const answerInput = new AnswerInput({ input, mixer: { play: () => undefined } }, new Preferences(storage), refuse);
  intent.bind({ steering: "turn", actions }, (action) => answerInput.press(action));
  const press = (...controls: string[]) => {
    for (const control of controls) {
      for (const action of keymap.actionsOf(control)) intent.press(action, control);
      intent.release(control);
    }
  };
  /** The answer that the next input shoots, if it shoots one. */
  const send = () => {
    const { buttons, choice } = intent.controls;
    const answer = (choice % 2 ** Constant.characterShift) - 1;
    intent.carried();
    return buttons & Button.shoot && answer >= 0 ? answer : undefined;
  };
  const { answer } = answerInput;
  return { answerInput, answer, controls: intent.controls, keymap, press, send, refuse, storage };
}

describe("an answer", () => {
  it.each([
    ["the digit row", ["Digit4", "Digit2", "Space"]],
    ["the number pad", ["Numpad4", "Numpad2", "NumpadEnter"]],
    ["a touch screen", ["Touch:digit4", "Touch:digit2", "Touch:shoot"]],
    ["a gamepad", ["Pad:Right", "Pad:A", "Pad:Left", "Pad:Left", "Pad:A", "Pad:RT"]],
  ])("is typed and shot with %s", (_, controls) => {
    const { press, send } = pupil();
    press(...controls);
    expect(send()).toBe(42);
  });

  it("can be nought, and has no leading noughts", () => {
    const { press, send, answerInput } = pupil();
    press("Digit0", "Space");
    expect(send()).toBe(0);
    answerInput.turn(Constant.asking);
    press("Digit0", "Digit0", "Digit7", "Space");
    expect(send()).toBe(7);
  });

  it("is never carried from one problem to the next", () => {
    const { press, send, answerInput } = pupil();
    press("Digit1", "Digit2", "Space");
    send();
    answerInput.turn(Constant.corrected);
    press("Digit3", "Space");
    expect(send()).toBeUndefined();
    answerInput.turn(Constant.blank);
    press("Digit4");
    answerInput.turn(Constant.asking);
    press("Space");
    expect(send()).toBeUndefined();
  });

  it("can be changed again if its shot gets no verdict", () => {
    const { press, answer } = pupil();
    press("Digit1", "Space");
    answer.advance(1);
    press("Backspace", "Digit2");
    expect(answer.typed).toBe(2);
  });

  it("stays as it was shot, however long its verdict takes", () => {
    const { press, answer, answerInput, refuse } = pupil();
    press("Digit1", "Digit2", "Space");
    answerInput.turn(Constant.checking);
    answer.advance(2);
    press("Digit3", "Backspace", "Digit4");
    expect(answer.typed).toBe(12);
    expect(refuse).not.toHaveBeenCalled();
  });

  it("is typed afresh if its problem is asked again", () => {
    const { press, send, answerInput } = pupil();
    press("Digit1", "Space");
    send();
    answerInput.turn(Constant.checking);
    answerInput.turn(Constant.asking);
    press("Digit2", "Space");
    expect(send()).toBe(2);
  });

  it.each(["Digit9", "Backspace"])("is shot as it was, though %s follows before any input has left", (key) => {
    const { press, send } = pupil();
    press("Digit1", "Digit2", "Space", key);
    expect(send()).toBe(12);
  });

  it.each(["Backspace", "NumpadAdd", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Pad:B", "Touch:clear"])(
    "is cleared by %s, which leaves nothing to shoot",
    (key) => {
      const { press, send, refuse, controls } = pupil();
      press("Digit5", key, "Space");
      expect(controls).toMatchObject({ right: 0, forward: 0 });
      expect(send()).toBeUndefined();
      expect(refuse).toHaveBeenCalledOnce();
    },
  );

  it("refuses a digit that would make it too large", () => {
    const { press, answer, refuse } = pupil();
    press("Digit9", "Digit9", "Digit9", "Digit9", "Digit1");
    expect(answer.typed).toBe(Constant.maxAnswer);
    expect(refuse).toHaveBeenCalledOnce();
  });

  it("takes the pad's Enter from the chat, and leaves it the other", () => {
    const { keymap } = pupil();
    expect(["NumpadEnter", "Enter"].map((key) => keymap.actionsOf(key).map(({ id }) => id))).toEqual([
      ["shoot"],
      ["chat"],
    ]);
  });
});

describe("the character", () => {
  it("rides with the answer, and is remembered", () => {
    const { press, send, controls, storage } = pupil(3);
    press("Digit8", "Space");
    expect([controls.choice >> Constant.characterShift, send()]).toEqual([3, 8]);
    press("KeyC", "KeyC");
    expect(controls.choice >> Constant.characterShift).toBe(1);
    expect(new Preferences(storage).state.value.character).toBe(1);
  });

  it.each([undefined, -1, 4, 1.5, "2"])("is dealt once where %s is stored", (stored) => {
    const storage = storageWith(stored);
    const { character } = new Preferences(storage).state.value;
    expect([0, 1, 2, 3]).toContain(character);
    expect(JSON.parse(storage().getItem("volley.sums") ?? "")).toEqual({ version: 1, character });
  });
});
