import { expect, it } from "vitest";
import { RoomClock } from "./room-clock";

it("stands still in each pause, and goes on from there", () => {
  const clock = new RoomClock();
  clock.hold(true, 100);
  expect(clock.read(5000)).toBe(100);
  clock.hold(false, 6000);
  expect(clock.read(6010)).toBe(110);
  clock.hold(true, 6020);
  clock.hold(false, 9000);
  expect(clock.read(9000)).toBe(120);
});
