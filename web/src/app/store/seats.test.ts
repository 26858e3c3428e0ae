import { expect, it } from "vitest";
import { newToken } from "../../net/token";
import { tidyName } from "../../sdk/store/names";
import { SeatStore } from "./seats";

function storage() {
  const items = new Map<string, string>();
  return () => ({ getItem: (key: string) => items.get(key) ?? null, setItem: items.set.bind(items) });
}

it("gives a seat and its ticket to the first game of a reloaded page, and not to the second", () => {
  const [tab, seat] = [storage(), { token: newToken(), password: "", ticket: "proof" }];
  new SeatStore(tab, false, 1).keep("K7M2P", seat, true);
  const first = new SeatStore(tab, true, 2);
  expect(first.find("K7M2P")).toEqual(seat);
  first.keep("K7M2P", seat, true);
  expect(new SeatStore(tab, true, 2).find("K7M2P")).toBeUndefined();
});

it("tidies a name as it was typed or pasted", () => {
  expect(tidyName("\u00a0 Zoe\u0308 \t\n Li\u0000")).toBe("Zo\u00eb Li");
});
