import { expect, it } from "vitest";
import type { Action, Device } from "../game";
import type { HudState } from "../hud/hud";
import { Bindings } from "../store/bindings";
import { Learnt } from "../store/learnt";
import { openOptions } from "../store/options";
import { Store } from "../store/store";
import { Coach } from "./coach";
import { Intent } from "./intent";
import { KeyNames } from "./key-names";
import { Keymap } from "./keymap";

const actions: Action[] = [
  { id: "fire", label: "Fire", keys: ["Mouse0"], pad: "RT" },
  { id: "mute", label: "Mute", keys: ["KeyM"], tip: false },
  { id: "jump", label: "Jump", keys: ["Space"] },
  { id: "reload", label: "Reload", keys: ["KeyR"], pad: "X" },
];

function player(items = new Map<string, string>(), device: Device = "keyboard") {
  const storage = () => ({
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void items.set(key, value),
  });
  const intent = new Intent(new Keymap(new Bindings(storage), new KeyNames(storage, "en")), openOptions(storage));
  intent.bind({ actions }, () => {});
  const hud = new Store<HudState>({ mode: "playing", idle: [], needed: {}, teaching: false });
  const coach = new Coach({ intent, focus: { device }, hud, learnt: new Learnt(storage) });
  /** The tip after some seconds of play. */
  const tip = (seconds = 2, company = false) => {
    for (let n = 0; n < seconds * 4; n++) coach.advance(0.25, { company, quiet: false });
    return coach.state.value.tip?.label;
  };
  const steer = () => {
    intent.push(0, 1);
    intent.aim.turn(1, 0);
    tip();
  };
  return { intent, hud, coach, tip, steer, items };
}

it("teaches moving, looking and then each action, each until it is used", () => {
  const { intent, coach, tip } = player();
  expect(tip(60)).toBe("Move");
  intent.push(0, 1);
  intent.spawned(2);
  expect(tip()).toBe("Look");
  intent.aim.turn(1, 0);
  const taught = [];
  for (let label = tip(); label; label = tip()) {
    taught.push(label);
    coach.used(coach.state.value.tip?.id ?? "");
  }
  expect(taught).toEqual(["Fire", "Jump", "Reload", "Scores", "Menu"]);
  expect(tip(2, true)).toBe("Emotes");
});

it("waits for the moment that the view names, and then puts that action first", () => {
  const { hud, coach, tip, steer } = player();
  hud.update({ idle: ["fire"], needed: { reload: false } });
  steer();
  coach.used("fire");
  expect(tip()).toBe("Jump");
  hud.update({ idle: [], needed: { reload: true } });
  expect(tip()).toBe("Reload");
  hud.update({ needed: { reload: false } });
  expect(tip()).toBe("Fire");
});

it("says nothing while the player is down, or the view teaches by itself", () => {
  const { hud, tip, steer } = player();
  hud.update({ mode: "waiting" });
  expect(tip()).toBeUndefined();
  hud.update({ mode: "playing", teaching: true });
  expect(tip()).toBe("Move");
  steer();
  expect(tip()).toBeUndefined();
});

it("lets an ignored tip give way, and comes back to it", () => {
  const { tip, steer } = player();
  steer();
  expect([tip(), tip(15), tip(15), tip(15), tip(15), tip(15)]).toEqual([
    "Fire",
    "Jump",
    "Reload",
    "Scores",
    "Menu",
    "Fire",
  ]);
});

it("remembers what was learnt, for that kind of device alone", () => {
  const { coach, steer, items } = player();
  steer();
  coach.used("fire");
  expect(player(items).tip()).toBe("Jump");
  expect(player(items, "gamepad").tip()).toBe("Move");
  expect(player(new Map([["volley.learnt", '{"version":1,"keyboard":7}']])).tip()).toBe("Move");
});
