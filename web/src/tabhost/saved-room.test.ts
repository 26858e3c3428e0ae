import { expect, it } from "vitest";
import { SavedRoom } from "./saved-room";

it("keeps an offline match until told that it has moved on", () => {
  const items = new Map();
  const savedRoom = new SavedRoom(() => ({ getItem: (key) => items.get(key), setItem: (key, v) => items.set(key, v) }));
  const kept = { epoch: 2, checkpoint: new Uint8Array([7]) };
  savedRoom.keep("A2345", kept);
  expect([savedRoom.find("A2345"), savedRoom.find("A2345"), savedRoom.find("A6789")]).toEqual([kept, kept, undefined]);
  savedRoom.forget();
  expect(savedRoom.find("A2345")).toBeUndefined();
});
