import { expect, test } from "vitest";
import { kindOf } from "./routes";

const server = "https://example.org/volley/";
const kind = (path: string, mode: RequestMode, method = "GET") =>
  kindOf({ url: new URL(path, server).href, method, mode }, server);

test.each(["", "?game=flags", "index.html", "r/K7M2P?quality=low", "glide", "glide/"])("%j opens the page", (path) => {
  expect(kind(path, "navigate")).toBe("page");
});

test.each(["api/rooms", "api/rooms/K7M2P", "healthz", "embed.js", "blog/", "glider", "/", "/assets/other.js"])(
  "%j is left to the network",
  (path) => expect([kind(path, "navigate"), kind(path, "cors")]).toEqual([undefined, undefined]),
);

test("the page's own look for an upgrade is left to the network", () => expect(kind("", "cors")).toBeUndefined());

test("an asset is answered only when it is read", () => {
  expect([kind("assets/a.js", "cors"), kind("assets/a.js", "cors", "POST")]).toEqual(["asset", undefined]);
});
