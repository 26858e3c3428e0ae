import { afterEach, expect, test, vi } from "vitest";
import { chooseFormat, clipSize, fileName, longestSeconds, soundBitsPerSecond, videoBitsPerSecond } from "./format";

afterEach(() => vi.unstubAllGlobals());

function browserThatRecords(types: RegExp): void {
  vi.stubGlobal("HTMLCanvasElement", { prototype: { captureStream() {} } });
  vi.stubGlobal("MediaRecorder", { isTypeSupported: (type: string) => types.test(type) });
}

test.each([
  ["Chrome with AAC", /./, "video/mp4;codecs=avc1.42E01F,mp4a.40.2"],
  ["Chromium without AAC", /webm|^video\/mp4$/, "video/webm;codecs=vp8,opus"],
  ["Firefox", /webm/, "video/webm;codecs=vp8,opus"],
  ["a Safari that names no codecs", /^video\/mp4$/, "video/mp4"],
  ["a browser without encoders", /^$/, undefined],
])("%s records the format that plays in the most places", (_, types, wanted) => {
  browserThatRecords(types);
  expect(chooseFormat()?.mimeType).toBe(wanted);
});

test("a browser without MediaRecorder has no format", () => {
  expect(chooseFormat()).toBeUndefined();
});

test("the longest and largest clip is small enough for a chat app", () => {
  const bitsPerSecond = videoBitsPerSecond(clipSize("high")) + soundBitsPerSecond;
  expect((bitsPerSecond * longestSeconds) / 8).toBeLessThan(16e6);
});

test.each([
  ["Ana", "volley-flags-kill-cam-ana"],
  ["../<b>C:\\x.exe", "volley-flags-kill-cam-b-c-x-exe"],
  ["अनीता\u202e 李", "volley-flags-kill-cam-अनीता-李"],
  ["❤️", "volley-flags-kill-cam"],
])("a clip of %s is named %s", (player, name) => {
  expect(fileName("flags", "Kill cam", player)).toBe(name);
});
