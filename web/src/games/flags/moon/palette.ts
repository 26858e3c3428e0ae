/** The moon's colours and light. Red and blue are the teams', and amber marks a way on or over. */
import { Vector3 } from "three";
import type { Weather } from "../../../sdk/render";

export const colors = {
  dust: 0xbebbb8,
  basalt: 0x84838f,
  hull: 0xeef0f4,
  steel: 0x98a3b5,
  slate: 0x566179,
  ink: 0x242a3e,
  foil: 0xe8ac3a,
  amber: 0xffa526,
  lamp: 0xdff6ff,
  laser: 0x5dff7a,
} as const;

/** The sun is low and to the side, in neither team's eyes. What fills the shadows is the Earth's blue. */
export const weather: Weather = {
  sunward: new Vector3(0.9, 0.42, 0.18).normalize(),
  sun: 0xfff7ea,
  sunPower: 3.6,
  skyPower: 1.5,
  skylight: 0xa9b7e2,
  bounce: 0xe0d8d4,
  zenith: 0,
  horizon: 0,
};
