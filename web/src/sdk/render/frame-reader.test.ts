import { expect, test } from "vitest";
import type { Frame, Records } from "../frame";
import type { ViewOptions } from "../game";
import { CuePlayer } from "./cue-player";
import { FrameReader } from "./frame-reader";

const [Body, Hud, Shot] = [{ kind: 1 }, { kind: 7 }, { kind: 200 }];
const options = { palette: "standard", reducedMotion: false } as ViewOptions;

/** Each row is a kind, a slot, and then the fields. */
function records(...rows: number[][]): Records {
  const at = (record: number, n: number) => rows[record]?.[n] ?? 0;
  return {
    count: rows.length,
    kind: (i) => at(i, 0),
    slot: (i) => at(i, 1),
    generation: () => 0,
    get: (i, n) => at(i, n + 2),
  };
}

const frameOf = (...poses: number[][]): Frame => ({
  now: 0,
  you: 3,
  facing: 0,
  view: "live",
  cut: false,
  focus: -1,
  late: false,
  poses: records(...poses),
  cues: records(),
});

class Reading extends FrameReader {
  readonly hud = this.single(Hud);
}

test("a reader finds the player's body and the first pose of a kind, and forgets them when they go", () => {
  const reading = new Reading(() => undefined);
  reading.read(frameOf([Body.kind, 2], [Hud.kind, 0, 30], [Body.kind, 3], [Hud.kind, 1, 99]), options);
  expect([reading.body, reading.has(Hud), reading.hud(0)]).toEqual([2, true, 30]);

  reading.read(frameOf([Body.kind, 2]), options);
  expect([reading.body, reading.has(Hud), reading.hud(0), reading.hud(0, -1)]).toEqual([-1, false, 0, -1]);
});

test("each cue reaches its handler with its position, and a kind with no handler is skipped", () => {
  class Cues extends CuePlayer<number[][]> {
    protected readonly handlers = { [Shot.kind]: () => this.parts.push(this.position.toArray()) };
  }
  const heard: number[][] = [];
  new Cues(heard).play(records([Shot.kind, 0, 1, 2, 3], [9, 0, 8, 8, 8], [Shot.kind, 0, 4, 5, 6]));
  expect(heard.flat()).toEqual([1, 2, 3, 4, 5, 6]);
});
