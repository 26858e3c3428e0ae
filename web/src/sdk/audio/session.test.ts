import { afterEach, expect, test, vi } from "vitest";
import { holdAudioSession } from "./session";

afterEach(() => vi.unstubAllGlobals());

test.each([
  { before: "auto", during: "playback" },
  { before: "play-and-record", during: "play-and-record" },
])("a session of $before is $during while the game sounds, and is put back", ({ before, during }) => {
  const audioSession = { type: before };
  vi.stubGlobal("navigator", { audioSession });
  holdAudioSession(true);
  expect(audioSession.type).toBe(during);
  holdAudioSession(false);
  expect(audioSession.type).toBe(before);
});
