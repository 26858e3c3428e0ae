/** The colours of friend, foe, good, warning and bad in every game, for each kind of colour vision. */
import { Color } from "three";
import type { Palette } from "../store/options";

export type SignalColors = Readonly<Record<"friend" | "foe" | "good" | "warn" | "bad", Readonly<Color>>>;

function meaning(friend: number, foe: number, good: number, warn: number, bad: number): SignalColors {
  const color = (hex: number) => new Color(hex);
  return { friend: color(friend), foe: color(foe), good: color(good), warn: color(warn), bad: color(bad) };
}

export const signalColors: Readonly<Record<Palette, SignalColors>> = {
  standard: meaning(0x2e9bff, 0xf5483c, 0x5ee6a0, 0xffd23f, 0xff7a85),
  redGreen: meaning(0x1f7dff, 0xffb000, 0x56b4ff, 0xfff7d6, 0xff9a1f),
  blueYellow: meaning(0x00c2c7, 0xf5384f, 0x3fe0e0, 0xffe3ec, 0xff4d6d),
};
