/** What the moves are made on, in the one colour that says so, and the paint that shows the way. */

import type { Piece } from "../../../sdk";
import {
  atFoot,
  divide,
  fill,
  lengthwise,
  type Mould,
  onSide,
  onSides,
  onTop,
  type PieceLook,
  stencil,
} from "../../../sdk/render";
import { colors } from "./palette";

const signal = (mould: Mould) => mould.paint(colors.signal, { glow: 0.25 });

/** A chevron that points along +Y. */
function addChevron(mould: Mould, x: number, y: number, z: number, size: number): void {
  const [half, thick] = [size / 2, size * 0.32];
  mould.face([x, y + half - thick, z], [x + half, y - thick, z], [x + half, y, z], [x, y + half, z]);
  mould.face([x, y + half - thick, z], [x, y + half, z], [x - half, y, z], [x - half, y - thick, z]);
}

function addHazard(mould: Mould, width: number, bottom: number, top: number, z: number): void {
  signal(mould).panel(-width / 2, bottom, width / 2, top, z);
  mould.paint(colors.ink);
  divide(-width / 2, width / 2, 0.9, (from, to) => {
    const third = (to - from) / 3;
    const at = z + 0.006;
    mould.face([from, bottom, at], [from + third, bottom, at], [to - third, top, at], [from + third, top, at]);
  });
}

function onBroadSides(mould: Mould, piece: Piece, add: (width: number, height: number) => void): void {
  for (const turns of [0, 2]) onSide(mould, piece, lengthwise(piece) + turns, add);
}

const walkway: PieceLook = (mould, piece) => {
  fill(signal(mould), piece, 0.04);
  const treads = (width: number, depth: number) =>
    divide(-width / 2, width / 2, 1, (from, to) =>
      mould.panel(from + 0.06, 0.25 - depth / 2, to - 0.06, depth / 2 - 0.25, 0.01),
    );
  onTop(mould.paint(colors.steel), piece, treads, lengthwise(piece));
};

export const signals: Readonly<Record<string, PieceLook>> = {
  ledge(mould, piece) {
    fill(mould.paint(colors.chalk), piece);
    onSides(mould, piece, (width, height) => {
      signal(mould).panel(-width / 2, height - 0.45, width / 2, height, 0.012);
      addChevron(mould.paint(colors.slate), 0, height - 1.1, 0.012, 0.7);
    });
    onTop(signal(mould), piece, (width, depth) => mould.panel(-width / 2, -depth / 2, width / 2, depth / 2, 0.01));
  },
  runWall(mould, piece) {
    fill(signal(mould), piece);
    onBroadSides(mould, piece, (width, height) => {
      for (const y of [0.9, height - 1.2]) mould.paint(colors.ink).panel(-width / 2, y, width / 2, y + 0.25, 0.012);
      // From each end the chevrons lead in, as the wall is run both ways.
      divide(-width / 2, width / 2, 2.6, (from, to) => {
        const x = (from + to) / 2;
        mould.within({ at: [x, height / 2, 0.012], roll: (Math.sign(x || 1) * Math.PI) / 2 }, () =>
          addChevron(mould.paint(colors.chalk, { glow: 0.4 }), 0, 0, 0, 2.2),
        );
      });
    });
  },
  sign(mould, piece) {
    fill(mould.paint(colors.ink), piece);
    onBroadSides(mould, piece, (width, height) => {
      addHazard(mould, width, 0, 0.5, 0.01);
      stencil(mould.paint(colors.chalk, { glow: 0.7 }), "SLIDE", 0, height * 0.62, 0.015, 1.3);
      for (const x of [-2, 0, 2]) {
        mould.within({ at: [x, 1.35, 0.015], roll: Math.PI }, () => addChevron(signal(mould), 0, 0, 0, 1.1));
      }
    });
  },
  post: (mould, piece) => fill(mould.paint(colors.steel), piece, 0.03),
  duct(mould, piece) {
    fill(signal(mould), piece, 0.08);
    const ribs = (width: number, height: number, depth: number) =>
      divide(-width / 2, width / 2, 1.2, (from, to) =>
        mould.box([(from + to) / 2, height / 2, 0], [0.1, height + 0.02, depth + 0.02], 0.04),
      );
    atFoot(mould.paint(colors.slate), piece, ribs, lengthwise(piece));
  },
  beam: walkway,
  bridge: walkway,
  stair(mould, piece) {
    fill(mould.paint(colors.stone), piece);
    onTop(signal(mould), piece, (width, depth) =>
      mould.panel(-width / 2, -depth / 2, width / 2, 0.1 - depth / 2, 0.008),
    );
  },
  takeOff: (mould, piece) =>
    onTop(mould, piece, (width, depth) => addHazard(mould, width, -depth / 2, depth / 2, 0), lengthwise(piece)),
  arrow: (mould, piece) =>
    onTop(mould, piece, () => {
      for (const y of [-0.8, 0, 0.8]) addChevron(mould.paint(colors.ink).tone(1.6), 0, y, 0.004, 1.5);
    }),
};
