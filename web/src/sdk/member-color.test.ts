import { Color } from "three";
import { describe, expect, it } from "vitest";
import { memberColor } from "./member-color";
import { apart, dichromats } from "./render/dichromats.fixture";
import { signalColors } from "./render/signal-colors";

const [red, blue, green] = ["#ff4536", "#2f8cff", "#22d67a"];

it("keeps the host's colour in the standard palette", () => {
  expect(memberColor({ color: green, team: 0, player: 3 }, "standard")).toBe(green);
});

describe.each(dichromats)("the %s palette, to a %s eye", (palette, eye) => {
  const shown = (color: string, team: number, player: number) => memberColor({ color, team, player }, palette);

  it.each([1, 2])("gives team %i the colour that views draw it in", (team) => {
    const { friend, foe } = signalColors[palette];
    expect(shown(red, team, 5)).toBe(`#${foe.getHexString()}`);
    expect(shown(blue, team, 6)).toBe(`#${friend.getHexString()}`);
  });

  it("tells any two of four players apart, whatever the host gave them", () => {
    const all = [red, green].flatMap((color) => [0, 1, 2, 3].map((player) => new Color(shown(color, 0, player))));
    for (const [at, a] of all.entries()) {
      for (const b of all.slice(at + 1)) expect(apart(eye, a, b), a.getStyle() + b.getStyle()).toBeGreaterThan(0.2);
    }
  });
});
