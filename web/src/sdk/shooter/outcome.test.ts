import { expect, test } from "vitest";
import { outcomeFor } from "./outcome";

test.each([
  [1, 1, "won"],
  [1, 2, "lost"],
  [1, 0, "drawn"],
  [0, 2, "watched"],
  [0, 0, "drawn"],
])("for side %d, a match that side %d wins is %s", (own, winner, outcome) => {
  expect(outcomeFor(own, winner)).toBe(outcome);
});
