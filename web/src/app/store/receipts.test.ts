import { expect, it } from "vitest";
import { maxReceipts } from "../../generated/bridge";
import { Receipts } from "./receipts";

it("holds a room's newest receipts through a reload, each until its mark is stored", () => {
  const items = new Map<string, string>();
  const storage = () => ({ getItem: (key: string) => items.get(key) ?? null, setItem: items.set.bind(items) });
  const texts = Array.from({ length: maxReceipts + 1 }, (_, at) => `receipt ${at}`);
  const receipts = new Receipts(storage, "K7M2P");
  for (const text of texts) receipts.note({ text, stored: false });
  receipts.note({ text: "receipt 1", stored: true });

  expect(new Receipts(storage, "K7M2P").held()).toEqual(texts.slice(2));
  expect(new Receipts(storage, "OTHER").held()).toEqual([]);
});
