import { expect, it } from "vitest";
import { Failure } from "../../net/failure";
import { outlookOf } from "./outlook";

const open = { code: "ROOM", game: "glide", map: "", players: 1, capacity: 2, locked: false, password: false };

it.each([
  [{}, {}, undefined],
  [{ players: 0, capacity: 0 }, {}, undefined],
  [{ players: 2 }, {}, "full"],
  [{ players: 2 }, { watch: true }, undefined],
  [{ players: 2, locked: true }, {}, "locked"],
  [{ locked: true }, { knock: true }, undefined],
  [{ locked: true, password: true }, {}, "password"],
  [{ locked: true, password: true }, { password: "guess" }, undefined],
  [{ players: 2, locked: true, password: true }, undefined, undefined],
])("of a room with %j, for %j, is the refusal %s", (room, stranger, refusal) => {
  const outlook = outlookOf({ ...open, ...room }, stranger);
  expect([outlook.game, outlook.refusal?.code]).toEqual(["glide", refusal]);
});

it("leaves a failed look-up to the join, unless it has shown a stranger that there is no room", () => {
  const unknown = new Failure("unknown_room");
  expect(outlookOf(unknown, {})).toEqual({ refusal: unknown });
  expect(outlookOf(unknown, undefined)).toEqual({});
  expect(outlookOf(new Failure("unreachable"), {})).toEqual({});
});
