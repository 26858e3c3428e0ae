import { expect, it } from "vitest";
import { readCode } from "../net/code";
import { readAddress } from "./address";

const read = (address: string, server = "http://volley.test/") => readAddress(new URL(address, server), server);

it("reads every parameter of a room's link", () => {
  expect(read("/r/k7m2p?name=Ana&quality=low&transport=relay&lag=100&loss=5")).toEqual({
    room: "K7M2P",
    name: "Ana",
    quality: "low",
    transport: "relay",
    lagMs: 100,
    lossPercent: 5,
  });
});

it("finds the room under a sub-path, whatever that is called", () => {
  expect(read("/games/r/r/k7m2p", "http://volley.test/games/r/").room).toBe("K7M2P");
  expect(read("/r/", "http://volley.test/r/").room).toBeUndefined();
});

it("leaves out what makes no sense", () => {
  expect(read("/?name=%20&quality=ultra&transport=pigeon&lag=lots&loss=")).toEqual({});
});

it.each(["k7m2p", " K7-M2 p ", "http://10.0.0.2:8080/r/K7M2P/?name=Ana"])("finds the code in %j", (typed) => {
  expect(readCode(typed)).toBe("K7M2P");
});
