import { expect, it } from "vitest";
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

it("reads watch with a value or without, and not one that says no", () => {
  expect(["watch", "watch=1", "watch=0", "watch=false"].map((asked) => read(`/?${asked}`).watch)).toEqual([
    true,
    true,
    undefined,
    undefined,
  ]);
  expect(read("/?watch&hidecode")).toEqual({ watch: true, hideCode: true });
});

it("finds the room under a sub-path, whatever that is called", () => {
  expect(read("/games/r/r/k7m2p", "http://volley.test/games/r/").room).toBe("K7M2P");
  expect(read("/r/", "http://volley.test/r/").room).toBeUndefined();
});

it("leaves out what makes no sense", () => {
  expect(read("/?name=%20&quality=ultra&transport=pigeon&lag=lots&loss=")).toEqual({});
});

it.each([
  "/r/k7-m2%20p",
  "/r/K7MZP/",
  "/r/http://volley.test/r/K7M2P",
  "/r/http%3A%2F%2Fvolley.test%2Fr%2FK7M2P",
  "/?room=k7m2p",
])("finds the room of %s", (address) => expect(read(address).room).toBe("K7M2P"));

it("reads what a page with no server is asked to play", () => {
  expect(read("/?offline&game=paintball")).toEqual({ offline: true, game: "paintball" });
  expect(read("/?game=chess")).toEqual({});
});
