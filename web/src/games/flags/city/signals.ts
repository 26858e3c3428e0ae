/** What the moves are made on, in the one colour that says so, and the paint that shows the way. */

import { divide, lengthwise, type MeshBuilder, type PieceLook, stencil } from "../../../sdk/render";
import { colors } from "./palette";

const signal = (mesh: MeshBuilder) => mesh.paint(colors.signal, { glow: 0.25 });

/** A chevron that points along +Y. */
function addChevron(mesh: MeshBuilder, x: number, y: number, z: number, size: number): void {
  const [half, thick] = [size / 2, size * 0.32];
  mesh.face([x, y + half - thick, z], [x + half, y - thick, z], [x + half, y, z], [x, y + half, z]);
  mesh.face([x, y + half - thick, z], [x, y + half, z], [x - half, y, z], [x - half, y - thick, z]);
}

function addHazard(mesh: MeshBuilder, width: number, bottom: number, top: number, z: number): void {
  signal(mesh).panel(-width / 2, bottom, width / 2, top, z);
  mesh.paint(colors.ink);
  divide(-width / 2, width / 2, 0.9, (from, to) => {
    const third = (to - from) / 3;
    const at = z + 0.006;
    mesh.face([from, bottom, at], [from + third, bottom, at], [to - third, top, at], [from + third, top, at]);
  });
}

const walkway: PieceLook = (mesh, piece) => {
  signal(mesh).fill(piece, 0.04);
  const treads = (width: number, depth: number) =>
    divide(-width / 2, width / 2, 1, (from, to) =>
      mesh.panel(from + 0.06, 0.25 - depth / 2, to - 0.06, depth / 2 - 0.25, 0.01),
    );
  mesh.paint(colors.steel).onTop(piece, treads, lengthwise(piece));
};

export const signals: Readonly<Record<string, PieceLook>> = {
  ledge(mesh, piece) {
    mesh.paint(colors.chalk).fill(piece);
    mesh.onSides(piece, (width, height) => {
      signal(mesh).panel(-width / 2, height - 0.45, width / 2, height, 0.012);
      addChevron(mesh.paint(colors.slate), 0, height - 1.1, 0.012, 0.7);
    });
    signal(mesh).cap(piece, 0.01);
  },
  runWall(mesh, piece) {
    signal(mesh).fill(piece);
    mesh.onBothSides(piece, lengthwise(piece), (width, height) => {
      for (const y of [0.9, height - 1.2]) mesh.paint(colors.ink).panel(-width / 2, y, width / 2, y + 0.25, 0.012);
      // From each end the chevrons lead in, as the wall is run both ways.
      divide(-width / 2, width / 2, 2.6, (from, to) => {
        const x = (from + to) / 2;
        mesh.within({ at: [x, height / 2, 0.012], roll: (Math.sign(x || 1) * Math.PI) / 2 }, () =>
          addChevron(mesh.paint(colors.chalk, { glow: 0.4 }), 0, 0, 0, 2.2),
        );
      });
    });
  },
  sign(mesh, piece) {
    mesh.paint(colors.ink).fill(piece);
    mesh.onBothSides(piece, lengthwise(piece), (width, height) => {
      addHazard(mesh, width, 0, 0.5, 0.01);
      stencil(mesh.paint(colors.chalk, { glow: 0.7 }), "SLIDE", 0, height * 0.62, 0.015, 1.3);
      for (const x of [-2, 0, 2]) {
        mesh.within({ at: [x, 1.35, 0.015], roll: Math.PI }, () => addChevron(signal(mesh), 0, 0, 0, 1.1));
      }
    });
  },
  post: (mesh, piece) => mesh.paint(colors.steel).fill(piece, 0.03),
  duct(mesh, piece) {
    signal(mesh).fill(piece, 0.08);
    const ribs = (width: number, height: number, depth: number) =>
      divide(-width / 2, width / 2, 1.2, (from, to) =>
        mesh.box([(from + to) / 2, height / 2, 0], [0.1, height + 0.02, depth + 0.02], 0.04),
      );
    mesh.paint(colors.slate).along(piece, ribs);
  },
  beam: walkway,
  bridge: walkway,
  stair(mesh, piece) {
    mesh.paint(colors.stone).fill(piece);
    signal(mesh).onTop(piece, (width, depth) => mesh.panel(-width / 2, -depth / 2, width / 2, 0.1 - depth / 2, 0.008));
  },
  takeOff: (mesh, piece) =>
    mesh.onTop(piece, (width, depth) => addHazard(mesh, width, -depth / 2, depth / 2, 0), lengthwise(piece)),
  arrow: (mesh, piece) =>
    mesh.onTop(piece, () => {
      for (const y of [-0.8, 0, 0.8]) addChevron(mesh.paint(colors.ink).tone(1.6), 0, y, 0.004, 1.5);
    }),
};
