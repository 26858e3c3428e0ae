/** Cuts the map's pieces into plots, each of which is one copy of a model. */

import { Constant } from "../../../generated/sums";
import type { Piece } from "../../../sdk";
import { divide, footOf, sizeOf } from "../../../sdk/render";
import { commons, plainBlock } from "./commons";
import { downtown } from "./downtown";
import { gardens } from "./gardens";
import { grounds, sea } from "./grounds";
import { laboratory } from "./laboratory";
import type { Model, Models } from "./shapes";
import { studios } from "./studios";

export const models: Models = { ...grounds, ...commons, ...laboratory, ...studios, ...gardens, ...downtown };

const { lotSize, firstLot } = Constant;
const seaTile = 32;

export interface Plot {
  role: string;
  model: Model;
  x: number;
  z: number;
  /** Along X and along Z. */
  width: number;
  depth: number;
  /** 0 for what lies flat. */
  height: number;
}

export function plotsOf(scenery: readonly Piece[]): Plot[] {
  return [...scenery.flatMap((piece) => (piece.role in grounds ? lotsOf(piece) : stretchesOf(piece))), ...seaPlots()];
}

/** A quarter's ground, lot by lot. An avenue's verges fill the gap between two quarters. */
function lotsOf(piece: Piece): Plot[] {
  const [east, , south] = footOf(piece);
  const middles = Array.from(
    { length: Math.ceil((Constant.worldHalf - firstLot) / lotSize) },
    (_, n) => firstLot + n * lotSize,
  );
  const { role } = piece;
  const model = models[role] ?? plainBlock;
  const lot = (x: number, z: number): Plot => ({
    role,
    model,
    x: Math.sign(east) * x,
    z: Math.sign(south) * z,
    width: lotSize,
    depth: lotSize,
    height: 0,
  });
  return middles.flatMap((z) => middles.map((x) => lot(x, z)));
}

/** A long piece is cut into lengths, so that only those in view are drawn. */
function stretchesOf(piece: Piece): Plot[] {
  const { role, min, max, solid } = piece;
  const [[x, , z], [width, height, depth]] = [footOf(piece), sizeOf(piece)];
  const whole: Plot = { role, model: models[role] ?? plainBlock, x, z, width, depth, height };
  if (!(role in models) && (!solid || max[1] <= 0)) return [];
  if (Math.max(width, depth) < 4 * lotSize) return [whole];
  const plots: Plot[] = [];
  if (width > depth)
    divide(min[0], max[0], lotSize, (from, to) => plots.push({ ...whole, x: (from + to) / 2, width: to - from }));
  else divide(min[2], max[2], lotSize, (from, to) => plots.push({ ...whole, z: (from + to) / 2, depth: to - from }));
  return plots;
}

function seaPlots(): Plot[] {
  const plots: Plot[] = [];
  const edge = Constant.worldHalf + seaTile / 2;
  for (let z = -edge; z <= edge; z += seaTile)
    for (let x = -edge; x <= edge; x += seaTile)
      if (Math.max(Math.abs(x), Math.abs(z)) === edge)
        plots.push({ role: "sea", model: sea, x, z, width: seaTile, depth: seaTile, height: 0 });
  return plots;
}
