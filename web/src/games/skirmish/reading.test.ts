import { expect, test } from "vitest";
import { Contest } from "../../generated/skirmish";
import type { Frame, ViewOptions } from "../../sdk";
import { onePose } from "./frames.fixture";
import { Reading } from "./reading";

test.each([
  [0, false, false],
  [1, false, false],
  [0, true, false],
  [1, true, true],
])("with the pose's over at %d and final scores %s, the result's being up is %s", (over, final, shown) => {
  const reading = new Reading({ member: () => undefined, scoresAreFinal: () => final });
  const frame = { you: -1, poses: onePose(Contest.kind, { [Contest.over]: over }) } as Frame;
  reading.read(frame, { palette: "standard" } as ViewOptions);
  expect(reading.over).toBe(shown);
});
