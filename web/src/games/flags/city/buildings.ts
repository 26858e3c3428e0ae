/** The buildings that are run on: their walls down to the street, and their roofs. */

import { Random } from "../../../sdk";
import { divide, type MeshBuilder, type PieceLook } from "../../../sdk/render";
import { colors, routes } from "./palette";

interface Style {
  deck: number;
  trim: number;
  wall: number;
}

const storey = 3.4;

/** Windows in rows from the top down, some with a blind drawn or a lamp lit. */
function addWindows(mesh: MeshBuilder, width: number, height: number, random: Random): void {
  if (width < 3.5) return;
  for (let top = height - 1.7; top > 3; top -= storey) {
    const panes = () =>
      divide(0.5 - width / 2, width / 2 - 0.5, 2.6, (from, to) => {
        const [left, right, chance] = [from + 0.35, to - 0.35, random.between(0, 1)];
        if (chance < 0.07) mesh.paint(0xffe6ae, { glow: 0.6 });
        else mesh.paint(colors.glass, { glow: 0.2 }).tone(0.7 + chance * 0.5);
        mesh.panel(left, top - 1.8, right, top, 0.03);
        if (chance > 0.7) mesh.paint(0xdfe6ee).panel(left, top - (chance - 0.6) * 3, right, top, 0.045);
        mesh.paint(colors.steel).panel(left - 0.1, top - 1.95, right + 0.1, top - 1.8, 0.03);
      });
    mesh.finely(panes, () => mesh.paint(colors.glass).panel(0.8 - width / 2, top - 1.8, width / 2 - 0.8, top, 0.03));
  }
}

/** Slabs of slightly different tones, which show a runner their speed, inside a border of the route's colour. */
function addDeck(mesh: MeshBuilder, width: number, depth: number, { deck, trim }: Style, random: Random): void {
  const [x, y] = [width / 2 - 0.3, depth / 2 - 0.3];
  mesh.paint(trim).panel(-width / 2, -depth / 2, width / 2, depth / 2, 0);
  mesh.paint(deck).tone(0.72).panel(-x, -y, x, y, 0.004);
  divide(-x, x, 2.4, (left, right) =>
    divide(-y, y, 2.4, (near, far) => {
      mesh.paint(deck).tone(random.between(0.86, 0.97));
      mesh.panel(left + 0.025, near + 0.025, right - 0.025, far - 0.025, 0.008);
    }),
  );
}

function building(styleOf: (random: Random) => Style): PieceLook {
  return (mesh, piece) => {
    // Mirrored buildings are alike.
    const random = new Random(piece.min[0], piece.max[1]);
    const style = styleOf(random);
    mesh.onSides(piece, (width, height) => {
      const x = width / 2;
      mesh.paint(style.wall).panel(-x, 0, x, height - 0.7, 0);
      mesh.paint(style.trim).panel(-x, height - 0.7, x, height, 0);
      mesh.paint(colors.chalk).panel(-x, height - 0.9, x, height - 0.7, 0.02);
      addWindows(mesh, width, height, random);
    });
    mesh.onTop(piece, (width, depth) => addDeck(mesh, width, depth, style, random));
  };
}

const plain = { deck: colors.stone, trim: colors.slate };

export const buildings: Readonly<Record<string, PieceLook>> = {
  tower: building(() => ({ deck: 0xe4e6ec, trim: colors.slate, wall: colors.chalk })),
  highRoof: building(() => routes.high),
  middleRoof: building(() => routes.middle),
  lowRoof: building(() => routes.low),
  plaza: building(() => ({ deck: 0xe9ddd0, trim: 0xa88f7c, wall: colors.chalk })),
  annex: building(() => ({ deck: 0xa9b1c0, trim: colors.slate, wall: colors.stone })),
  block: building((random) => ({ ...plain, wall: random.pick([0xf4efe6, 0xe3b9a0, 0xc9d6e2, 0xe9dcc0]) })),
};

export const plainBlock: PieceLook = (mesh, piece) => mesh.paint(colors.stone).fill(piece, 0.04);
