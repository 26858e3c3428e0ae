/** Digits and signs as distances from a pen's path: sharp at any size, and the same on every machine. */
import { CanvasTexture, LinearFilter } from "three";
import { createCanvas } from "../../../sdk";

/** Each path is 9 wide and 16 high, from its top left. The first ten are the digits. */
const paths = [
  "M4.5 0C7.5 0 9 3 9 8S7.5 16 4.5 16 0 13 0 8 1.5 0 4.5 0",
  "M1.2 3.2L5.6 0V16",
  "M.3 3.6C.8 1.2 2.4 0 4.6 0C7 0 8.6 1.6 8.6 4C8.6 8 2 11.5 .2 16H9",
  "M.6 2.4C1.4 .8 2.8 0 4.5 0C7 0 8.4 1.5 8.4 3.7S6.6 7.6 4 7.6C7 7.6 9 9.2 9 11.7S7 16 4.4 16C2.4 16 .8 15 0 13.2",
  "M7.2 16V0L-.4 11.6H9.4",
  "M8.2 0H1.6L.9 7.2C2 6.4 3.2 6 4.5 6C7.2 6 9 8 9 11S7 16 4.3 16C2.4 16 1 15.2 .2 13.8",
  "M7.2 .2C3 -.6 0 3.5 0 10.8C0 14 1.8 16 4.5 16S9 14 9 11.2 7.2 6.6 4.6 6.6C2.2 6.6 .3 8.2 0 10.8",
  "M0 0H9L3 16",
  "M4.5 7.4a3.9 3.7 0 1 1 .01 0a4.5 4.3 0 1 1 -.02 0",
  "M1.8 15.8C6 16.6 9 12.5 9 5.2C9 2 7.2 0 4.5 0S0 2 0 4.8 1.8 9.4 4.4 9.4C6.8 9.4 8.7 7.8 9 5.2",
  "M-.8 8H9.8M4.5 2.7V13.3",
  "M-.5 8H9.5",
  "M.3 3.8L8.7 12.2M8.7 3.8L.3 12.2",
  "M-2 9L2.5 13.5L11 3",
  "M.5 3.5C1 1.2 2.5 0 4.6 0C7 0 8.6 1.5 8.6 3.7C8.6 7.2 4.5 7 4.5 10.5M4.5 15.9V16",
  // A closed path is filled.
  "M4.5 15C-5 8.5 -3.5 1.5 .8 1.5C2.6 1.5 4 3 4.5 4.8C5 3 6.4 1.5 8.2 1.5C12.5 1.5 14 8.5 4.5 15Z",
  "M4.5 .3L6.6 5.4L12 5.8L7.9 9.4L9.2 14.7L4.5 11.9L-.2 14.7L1.1 9.4L-3 5.8L2.4 5.4Z",
  "M4.5 1L11 14L4.5 11L-2 14Z",
  "M6.5 0L-.5 9H4L2.5 16L9.5 6.5H5Z",
  "M4.5 .5L10.5 3V8C10.5 12 8 14.3 4.5 15.5C1 14.3 -1.5 12 -1.5 8V3Z",
];

/** The sign of an operation is `plus` and its number. */
export const Glyph = {
  plus: 10,
  minus: 11,
  times: 12,
  tick: 13,
  query: 14,
  heart: 15,
  star: 16,
  arrow: 17,
  bolt: 18,
  shield: 19,
} as const;

/** The atlas, in the units of the paths. Red falls from 1 on a path to 0 at `reach` from it. */
export const atlas = { count: paths.length, cell: 32, reach: 7.5, halfStroke: 1.6, capHeight: 19.2 } as const;

const texelsPerUnit = 2;
const levels = 30;

export function drawGlyphs(): CanvasTexture {
  const side = atlas.cell * texelsPerUnit;
  const canvas = createCanvas(side * paths.length, side);
  const pen = canvas.getContext("2d", { alpha: false, willReadFrequently: true });
  if (!pen) throw new Error("The browser cannot draw on a canvas.");
  Object.assign(pen, { lineCap: "round", lineJoin: "round", fillStyle: "#f00" });
  paths.forEach((outline, n) => {
    const path = new Path2D(outline);
    pen.setTransform(texelsPerUnit, 0, 0, texelsPerUnit, side * (n + 0.5), side / 2);
    pen.translate(-4.5, -8);
    // Ever narrower and brighter strokes leave each texel with its distance.
    for (let level = levels; level > 0; level--) {
      pen.lineWidth = (2 * atlas.reach * level) / levels;
      pen.strokeStyle = `rgb(${255 * (1 - (level - 0.5) / levels)} 0 0)`;
      pen.stroke(path);
    }
    if (outline.endsWith("Z")) pen.fill(path);
  });
  return Object.assign(new CanvasTexture(canvas), { minFilter: LinearFilter, generateMipmaps: false });
}
