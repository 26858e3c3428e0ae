/** The shape of a splat of radius 1: a blot, and specks round it. */
import { MathUtils, Vector2 } from "three";
import { fullTurn } from "../easing";

const lobes = 8;
const specks = 5;
const speckCorners = 6;

/** The corners of the blot and of each speck. Each is a fan: its middle, then its rim. */
export const fans = [6 * lobes, ...Array<number>(specks).fill(speckCorners)];

/** The vertices of all the fans, for a new shape at each call. With `drips`, the lowest lobe runs down. */
export function splatOutline(drips: boolean): Vector2[] {
  return [...blot(drips), ...Array.from({ length: specks }, speck).flat()];
}

const spoke = (angle: number, reach: number) => new Vector2(Math.cos(angle) * reach, Math.sin(angle) * reach);

/** Lobes of uneven length. */
function blot(drips: boolean): Vector2[] {
  const turn = drips ? -fullTurn / 4 : Math.random() * fullTurn;
  const vertices = [new Vector2()];
  for (let lobe = 0; lobe < lobes; lobe++) {
    const reach = drips && lobe === 0 ? MathUtils.randFloat(1.3, 2) : 0.8 + 0.55 * Math.random() ** 2;
    const way = turn + ((lobe + MathUtils.randFloatSpread(0.25)) / lobes) * fullTurn;
    const tip = MathUtils.randFloat(0.13, 0.2);
    // Five corners round the end of the lobe, then the hollow before the next.
    for (let corner = -2; corner <= 2; corner++) {
      const round = corner * 0.72;
      vertices.push(spoke(way + (Math.sin(round) * tip) / (reach - tip), reach - tip * (1 - Math.cos(round))));
    }
    vertices.push(spoke(way + fullTurn / lobes / 2, MathUtils.randFloat(0.56, 0.66)));
  }
  return vertices;
}

function speck(): Vector2[] {
  const middle = spoke(Math.random() * fullTurn, MathUtils.randFloat(1.15, 1.9));
  const size = MathUtils.randFloat(0.07, 0.17);
  const rim = Array.from({ length: speckCorners }, (_, n) => spoke((n / speckCorners) * fullTurn, size).add(middle));
  return [middle, ...rim];
}
