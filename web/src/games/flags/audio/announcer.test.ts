import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { Announcer, lines } from "./announcer";

const voice = (localService: boolean, lang = "en-GB") => ({ localService, lang }) as SpeechSynthesisVoice;

function announce(voices: SpeechSynthesisVoice[], loudness = 0.5) {
  const [play, speak, caption] = [vi.fn(), vi.fn(), vi.fn()];
  new Announcer({ play, loudness }, { getVoices: () => voices, speak, cancel: vi.fn(), pending: false }, caption).say(
    lines.double,
  );
  expect(caption).toHaveBeenCalledWith("Double takedown", "");
  return { play, speak };
}

describe("the announcer", () => {
  beforeEach(() =>
    vi.stubGlobal(
      "SpeechSynthesisUtterance",
      class {
        constructor(readonly text: string) {}
      },
    ),
  );
  afterEach(() => vi.unstubAllGlobals());

  it("speaks in a local voice, at the game's volume", () => {
    const { play, speak } = announce([voice(false), voice(true)]);
    expect(speak.mock.lastCall).toEqual([{ text: "Double takedown", voice: voice(true), volume: 0.5 }]);
    expect(play).not.toHaveBeenCalled();
  });

  it("chimes sooner than use a remote voice, or one of another language", () => {
    const { play, speak } = announce([voice(false), voice(true, "ja-JP")]);
    expect(speak).not.toHaveBeenCalled();
    expect(play).toHaveBeenCalledWith(lines.double.chime);
  });

  it("only writes while the game is muted", () => {
    expect(announce([voice(true)], 0).speak).not.toHaveBeenCalled();
  });

  it("has a different tune for each line", () => {
    const tunes = Object.values(lines).map(({ chime }) => chime.layers.map(({ hertz }) => hertz).join());
    expect(new Set(tunes).size).toBe(tunes.length);
  });
});
