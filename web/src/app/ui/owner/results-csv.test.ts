import { expect, test } from "vitest";
import cells from "../../../../../signal/testdata/cells.json";
import type { ShownMatch } from "../../../net/results";
import { resultsCsv } from "./results-csv";

function match(name: string, figures: Record<string, number> = {}): ShownMatch {
  const standing = { bot: false, left: false, team: 0, place: 1, score: -5, points: 0, kills: 2, deaths: 3 };
  return {
    game: "flags",
    map: "course",
    startedAt: "2026-01-02T10:00:00.250Z",
    endedAt: "2026-01-02T10:05:00Z",
    figures: Object.keys(figures),
    players: [{ name, ...standing, ...figures }],
  };
}

test("each game's figures have columns, which are blank for another game", () => {
  expect(resultsCsv([match("Ana", { bestLap: 28.5 }), match("Ben", { shots: 0 })]).split("\r\n")).toEqual([
    "\uFEFFmatch,game,map,startedAt,endedAt,name,bot,left,team,place,score,points,kills,deaths,bestLap,shots",
    "1,flags,course,2026-01-02T10:00:00Z,2026-01-02T10:05:00Z,Ana,false,false,0,1,-5,0,2,3,28.5,",
    "2,flags,course,2026-01-02T10:00:00Z,2026-01-02T10:05:00Z,Ben,false,false,0,1,-5,0,2,3,,0",
    "",
  ]);
});

test.each(cells)("the name %s is written %s, as the server writes it", (name, written) => {
  expect(resultsCsv([match(name)])).toContain(`Z,${written},false`);
});
