import { describe, expect, it } from "vitest";
import { gameList } from "../../app/games";
import { Lab } from "../../app/play/lab";
import type { Action } from "../game";
import { Bindings } from "../store/bindings";
import { openOptions } from "../store/options";
import type { GetStorage } from "../store/saved";
import { Store } from "../store/store";
import { listControls } from "./control-list";
import type { Focus } from "./focus";
import { Intent } from "./intent";
import { KeyNames } from "./key-names";
import { Keymap, padControl, type Scheme } from "./keymap";
import { InputRouter } from "./router";

function storageOf(initial: Record<string, string> = {}): GetStorage {
  const items = new Map(Object.entries(initial));
  return () => ({ getItem: (key) => items.get(key) ?? null, setItem: (key, value) => void items.set(key, value) });
}

const jump: Action = { id: "jump", label: "Jump", button: 1, keys: ["Space"], pad: "A" };

function open(storage = storageOf(), scheme: Scheme = { actions: [jump] }): Keymap {
  const keymap = new Keymap(new Bindings(storage), new KeyNames(storage, "en-US"));
  keymap.use(scheme);
  return keymap;
}

const doneBy = (keymap: Keymap, control: string) => keymap.actionsOf(control).map(({ id }) => id);

describe("bindings", () => {
  it("are remembered, the emptied ones too, until they are reset", () => {
    const storage = storageOf();
    open(storage).bindKey("jump", 0, "WheelUp");
    open(storage).bindPad("jump", undefined);
    const keymap = open(storage);
    expect(["WheelUp", "Space", "Pad:A"].map((control) => doneBy(keymap, control))).toEqual([["jump"], [], []]);
    expect(keymap.nameOf("jump", "keyboard")).toBe("Wheel up");
    keymap.reset();
    expect(open(storage).state.value.game).toEqual([jump]);
  });

  it("report a clash from both sides, and take the key from neither", () => {
    const keymap = open();
    keymap.bindKey("jump", 1, "KeyW");
    expect(keymap.clashes("jump", "KeyW").map(({ label }) => label)).toEqual(["Forward"]);
    expect(keymap.clashes("forward", "KeyW").map(({ label }) => label)).toEqual(["Jump"]);
    expect(keymap.clashes("jump", "Space")).toEqual([]);
  });

  it("hold one key only once", () => {
    const keymap = open();
    keymap.bindKey("jump", 1, "Space");
    expect(doneBy(keymap, "Space")).toEqual(["jump"]);
  });

  it("lose only what is damaged", () => {
    const actions = { jump: { keys: ["Pad:A", 7], pad: "X" }, forward: { keys: ["KeyI"], pad: "Z" }, back: null };
    const keymap = open(storageOf({ "volley.bindings": JSON.stringify({ version: 1, actions }) }));
    const controls = ["Space", "Pad:X", "KeyI", "KeyS"];
    expect(controls.map((control) => doneBy(keymap, control)[0])).toEqual(["jump", "jump", "forward", "back"]);
  });

  it("of another game outlast a reset", () => {
    const storage = storageOf();
    open(storage).bindKey("jump", 0, "KeyJ");
    open(storage, { actions: [] }).reset();
    expect(doneBy(open(storage), "KeyJ")).toEqual(["jump"]);
  });

  it("lend a game's key to the net lab while that is open, which is no clash", () => {
    const keymap = open(storageOf(), { actions: [{ ...jump, keys: ["KeyL"] }] });
    const lab = new Lab({ lagMs: 0, lossPercent: 0 });
    const intent = new Intent(keymap, openOptions(storageOf()));
    const router = new InputRouter({
      focus: { mode: "play" } as Focus,
      intent,
      lab,
      playing: () => true,
      talk() {},
      used() {},
    });
    for (const key of ["KeyN", "KeyL"]) router.press(key);
    expect([lab.state.value.lagCompensation, intent.controls.buttons]).toEqual([false, 0]);
    for (const key of ["KeyN", "KeyL"]) router.press(key);
    expect([lab.state.value.lagCompensation, intent.controls.buttons]).toEqual([false, 1]);
    expect(keymap.clashes("jump", "KeyL")).toEqual([]);
  });

  it("lend a game's key to an emote for one press, while the picker is open", () => {
    const keymap = open(storageOf(), { actions: [{ ...jump, button: 1, keys: ["Digit2"] }] });
    const intent = new Intent(keymap, openOptions(storageOf()));
    const state = new Store({ emotes: false });
    const focus = {
      mode: "play",
      state,
      showEmotes: (emotes: boolean) => state.update({ emotes }),
    } as unknown as Focus;
    const said: string[] = [];
    const lab = new Lab({ lagMs: 0, lossPercent: 0 });
    const router = new InputRouter({ focus, intent, lab, playing: () => true, talk: (id) => said.push(id), used() {} });
    for (const key of ["KeyT", "Digit2"]) router.press(key);
    expect([said, intent.controls.buttons]).toEqual([["emote.nice"], 0]);
    router.press("Digit2");
    expect([said, intent.controls.buttons]).toEqual([["emote.nice"], 1]);
  });

  it("give a game the page's key that it asks for", () => {
    const keymap = open(storageOf(), { actions: [{ ...jump, keys: ["NumpadEnter"] }] });
    expect([doneBy(keymap, "NumpadEnter"), doneBy(keymap, "Enter")]).toEqual([["jump"], ["chat"]]);
  });
});

describe.each(gameList)("the defaults of $name", async ({ load }) => {
  const keymap = open(storageOf(), (await load()).default);
  const { moving, game, page, emotes, lab } = keymap.state.value;
  const all = [...moving, ...game, ...page, ...emotes, ...lab];

  it("have no clash, no id twice and nothing on Ctrl", () => {
    const controls = all.flatMap(({ keys, pad }) => (pad ? [...keys, padControl(pad)] : keys));
    expect(
      all.flatMap(({ id, keys, pad }) =>
        [...keys, pad ? padControl(pad) : ""].flatMap((control) => keymap.clashes(id, control)),
      ),
    ).toEqual([]);
    expect([...page, ...lab].filter(({ keys }) => keys.length === 0)).toEqual([]);
    expect(controls.filter((control) => /^(Control|Meta)/.test(control))).toEqual([]);
    expect(new Set(all.map(({ id }) => id)).size).toBe(all.length);
  });

  it("leave a gamepad buttons for emotes and a ping", () => {
    expect(["emotes", "ping"].filter((id) => keymap.nameOf(id, "gamepad") === "")).toEqual([]);
  });

  it.each(["keyboard", "gamepad", "touch"] as const)("list no control twice on a %s", (device) => {
    const labels = listControls(keymap.state.value, device).map(({ label }) => label);
    expect(labels).toEqual([...new Set(labels)]);
  });

  it("fit the places that there are for keys and for touch", () => {
    expect(all.filter(({ keys }) => keys.length > 2)).toEqual([]);
    for (const [place, room] of Object.entries({ trigger: 1, keypad: 12 })) {
      expect(game.filter(({ touch }) => touch?.place === place).length).toBeLessThanOrEqual(room);
    }
    const slots = game.flatMap(({ touch }) => (touch && "slot" in touch ? [touch.place + touch.slot] : []));
    expect(slots).toEqual([...new Set(slots)]);
  });
});

it("gives a touch button that several games have one place in all of them", async () => {
  const modules = await Promise.all(gameList.map(async ({ load }) => (await load()).default));
  const slotted = modules
    .flatMap(({ actions }) => actions)
    .flatMap(({ id, touch }) => (touch && "slot" in touch && "icon" in touch ? [{ id, ...touch }] : []));
  const moved = slotted.filter((a) =>
    slotted.some((b) => (a.id === b.id || a.icon === b.icon) && (a.place !== b.place || a.slot !== b.slot)),
  );
  expect(slotted.filter(({ id }) => id === "jump")).toHaveLength(3);
  expect(moved).toEqual([]);
});

describe("the names of keys", () => {
  const wasd = (names: KeyNames) => ["KeyW", "KeyA", "KeyS", "KeyD"].map((code) => names.of(code)).join("");
  const typed = (code: string, key: string) => ({
    code,
    key,
    shiftKey: false,
    altKey: false,
    ctrlKey: false,
    metaKey: false,
  });

  it("are plain words where no layout matters", () => {
    const codes = ["ShiftLeft", "Digit1", "Numpad7", "NumpadEnter", "Mouse2", "Space", "CapsLock", "F5"];
    const names = new KeyNames(storageOf(), "fr");
    expect(codes.map((code) => names.of(code))).toEqual([
      "Shift",
      "1",
      "Num 7",
      "Num Enter",
      "Right click",
      "Space",
      "Caps Lock",
      "F5",
    ]);
  });

  it.each([
    ["en-GB", "WASD", "Y"],
    ["fr", "ZQSD", "Y"],
    ["fr-BE", "ZQSD", "Y"],
    ["fr-CA", "WASD", "Y"],
    ["fr-CH", "WASD", "Z"],
    ["de-AT", "WASD", "Z"],
  ])("start from the usual layout of %s", (language, move, y) => {
    const names = new KeyNames(storageOf(), language);
    expect([wasd(names), names.of("KeyY")]).toEqual([move, y]);
  });

  it("are the browser's word where it gives one, and survive its refusal", async () => {
    const names = new KeyNames(storageOf(), "fr");
    await names.ask({ getLayoutMap: () => Promise.reject(new Error("not in this frame")) });
    expect(wasd(names)).toBe("ZQSD");
    await names.ask({ getLayoutMap: async () => Object.entries({ KeyW: "é", KeyA: "a", KeyS: "u", KeyD: "i" }) });
    expect(wasd(names)).toBe("ÉAUI");
  });

  it.each([
    ["en", "z", "ZQSD"],
    ["en", "Z", "ZQSD"],
    ["en", ",", ",AOE"],
    ["fr", "w", "WASD"],
    ["ru", "ц", "WASD"],
    ["en", "Dead", "WASD"],
  ])("in %s, follow from one press of W's place that types %s, and are remembered", (language, key, move) => {
    const storage = storageOf();
    new KeyNames(storage, language).learn(typed("KeyW", key));
    expect(wasd(new KeyNames(storage, language))).toBe(move);
  });

  it("follow a change of layout, and learn nothing under Shift", () => {
    const names = new KeyNames(storageOf(), "en");
    for (const press of [typed("KeyW", "z"), typed("KeyA", "q"), typed("KeyW", "w")]) names.learn(press);
    names.learn({ ...typed("Slash", "?"), shiftKey: true });
    expect(wasd(names) + names.of("Slash")).toBe("WASD/");
  });
});
