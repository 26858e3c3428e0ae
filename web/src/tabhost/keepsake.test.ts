import { expect, it } from "vitest";
import { Keepsake } from "./keepsake";

it("keeps an offline match until told that it has moved on", () => {
  const items = new Map();
  const keepsake = new Keepsake(() => ({ getItem: (key) => items.get(key), setItem: (key, v) => items.set(key, v) }));
  const kept = { epoch: 2, checkpoint: new Uint8Array([7]) };
  keepsake.keep("A2345", kept);
  expect([keepsake.find("A2345"), keepsake.find("A2345"), keepsake.find("A6789")]).toEqual([kept, kept, undefined]);
  keepsake.forget();
  expect(keepsake.find("A2345")).toBeUndefined();
});
