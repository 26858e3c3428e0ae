/** The colours of the park. Scenery is calm, so that people and paint stand out. */
import { Color, Vector3 } from "three";
import type { Palette } from "../../sdk";
import type { Country, Weather } from "../../sdk/render";

export const palette = {
  grass: 0x82b362,
  sand: 0xdcc79a,
  cream: 0xf5eedd,
  teal: 0x68a8a6,
  navy: 0x52678f,
  honey: 0xd2a56b,
  /** Trim and signs only. */
  yellow: 0xf7cb4d,
} as const;

/** Nothing but a hunter has this colour. Each stands apart from grass and from wanderers to the eyes that it is for. */
export const hunterColors: Readonly<Record<Palette, Color>> = {
  standard: new Color(0xf01822),
  redGreen: new Color(0x3a1cf0),
  blueYellow: new Color(0xd00018),
};

/** Pink, because red paint would read as blood. */
export const hunterPaint = new Color(0xff4f9e);

export const wandererColors = [0xff8a1e, 0xffc21a, 0xff9f45, 0xf7a600, 0xffd84a].map((hex) => new Color(hex));

export const signals = {
  target: new Color(0xffd21f),
  gain: new Color(0x8dffb0),
  prize: new Color(0xffd23f),
  loss: new Color(0xffa3ab),
  health: new Color(0x2fe07f),
  bubble: new Color(0x6fd8ff),
  shield: new Color(0xffc933),
  warp: new Color(0xb478ff),
} as const;

export const weather: Weather = {
  sunward: new Vector3(0.52, 0.72, 0.36).normalize(),
  sun: 0xffe9c4,
  skylight: 0xd0e0ff,
  bounce: 0xb8b4b4,
  zenith: 0x3489e6,
  horizon: 0xcfeaf7,
};

export const country: Country = {
  clearing: 66,
  meadow: 0x7fb262,
  leaves: [0x5fa25a, 0x76b257, 0x4f9a68, 0x96bd58],
  bark: 0x987756,
  rock: 0x7083ad,
};
