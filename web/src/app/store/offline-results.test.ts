import { expect, it } from "vitest";
import { maxOfflineResults, OfflineResults } from "./offline-results";

function open(stored: string | null = null) {
  let item = stored;
  const storage = {
    getItem: () => item,
    setItem(_: string, value: string) {
      item = value;
    },
  };
  return new OfflineResults(() => storage);
}

const ana = { name: "Ana", place: 1, score: 3, figures: [0.5] };
const match = { id: "a-1", game: "sums", map: "class", lastedMs: 60_000, figures: ["accuracy"], players: [ana] };

it("shows a match once, as the server's API does", () => {
  const results = open();
  results.record("ROOM", { ...match, agoMs: 1000 }, 61_000);
  results.record("ROOM", match, 99_000);
  results.record("OTHER", match);
  expect(results.read("ROOM")).toMatchObject([
    {
      startedAt: "1970-01-01T00:00:00.000Z",
      endedAt: "1970-01-01T00:01:00.000Z",
      players: [{ name: "Ana", bot: false, place: 1, score: 3, kills: 0, accuracy: 0.5 }],
    },
  ]);
  results.forget("ROOM");
  expect([results.read("ROOM").length, results.read().length]).toEqual([0, 1]);
});

it("keeps the newest", () => {
  const results = open();
  for (let i = 0; i <= maxOfflineResults; i++) results.record("ROOM", { ...match, id: `a-${i}`, map: `${i}` });
  expect([results.read().length, results.read()[0]?.map]).toEqual([maxOfflineResults, "1"]);
});

it("reads what it can of damaged storage", () => {
  const matches = [null, { endedAt: 1e99 }, { endedAt: 5, players: [7], figures: "x" }];
  expect(open(JSON.stringify({ version: 1, matches })).read()).toMatchObject([{ players: [{ name: "" }] }]);
});
