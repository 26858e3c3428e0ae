import { expect, it } from "vitest";
import { isOfflineCode, newOfflineCode, readCode, readOwnerKey, showCode } from "./code";

it.each([
  "k7m2p",
  " K7-M2 p ",
  "k 7 m 2 p",
  "K7–MZP",
  "ｋ７ｍ２ｐ",
  "к7м2р",
  "room K7M2P",
  "http://10.0.0.2:8080/r/K7M2P/?name=Ana",
  "10.0.0.2:8080/games/r/r/k7m2p#top",
  "Coming? https://example.org/r/K7M2P. See you there",
  "https://example.org/r/k7%20m2p",
  "https://example.org/r/k7m2p%",
  "https://example.org/?room=K7M2P",
  "Try example.org/volley/?quality=low&room=k7+m2p&name=Ana#top, now",
  "https://example.org/glide?room=K7M2P",
  "https://example.org/check?room=K7M2P",
  "https://example.org/games/r/?room=K7M2P",
  "https://example.org/r/K7M2P?room=22222",
  "file:///home/ana/volley.html?room=K7M2P",
  "https://example.org/r/https%3A%2F%2Fexample.org%2Fr%2FK7M2P",
  "https://example.org/?room=https%3A%2F%2Fexample.org%2Fr%2FK7M2P",
])("finds the code in %j", (typed) => expect(readCode(typed)).toBe("K7M2P"));

it.each([
  "k7m2px4d",
  "K7M2-PX4D",
  " k7m2  px4d ",
  "K7M2 - PX4D",
  "k7 m2 px 4d",
  "room K7M2 PX4D",
  "room K7M2-PX4D",
  "https://example.org/r/K7M2-PX4D#owner=KEY",
])("finds the long code in %j", (typed) => expect(readCode(typed)).toBe("K7M2PX4D"));

it("shows a long code in two groups, and a short one whole", () => {
  expect(["K7M2PX4D", "K7M2P"].map(showCode)).toEqual(["K7M2-PX4D", "K7M2P"]);
});

it("finds an owner's key among words", () => {
  expect(readOwnerKey("Here: https://example.org/r/K7M2PX4D#owner=AB23CD. Keep it safe")).toBe("AB23CD");
});

it("gives up on links within links without end", () => expect(readCode("?room=".repeat(50_000))).toBe(""));

it("takes each look-alike for the character that codes have", () => {
  expect(readCode("0oQ1iLzsgbu")).toBe("DDDJJJ2568V");
});

it("leaves every character of a code as it is", () => {
  expect(readCode("23456789CDFHJKMNPRTVWXY")).toBe("23456789CDFHJKMNPRTVWXY");
});

it("makes offline codes that read back, and that no server's code passes for", () => {
  const code = newOfflineCode();
  expect(isOfflineCode(readCode(code.toLowerCase()))).toBe(true);
  expect(readCode(code)).toBe(code);
  expect([..."23456789CDFHJKMNPRTVWXY"].filter(isOfflineCode)).toEqual([]);
});
