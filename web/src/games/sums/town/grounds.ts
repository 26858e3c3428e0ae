/** The ground of one lot in each quarter, and the sea round the town. */
import { flower, layer, type Models, mat, patch, ripples, splat, spot, water, white } from "./shapes";

export const grounds: Models = {
  laboratory: {
    build(mesh, side) {
      const tile = side / 7;
      for (let row = -3; row <= 3; row++)
        for (let column = -3; column <= 3; column++)
          patch(mesh.paint((row + column) % 2 === 0 ? 0xd5eef7 : 0xc9e8f4), column * tile, row * tile, tile, tile, 0);
      // Circuits run between the lots.
      const edge = side / 2;
      patch(mesh.paint(0x9bdcec), 0, edge, side, 0.22, layer);
      patch(mesh, edge, 0, 0.22, side, layer);
      spot(mesh, edge, edge, 0.75, layer);
      spot(mesh.paint(white), edge, edge, 0.4, 1.5 * layer);
    },
  },
  studios: {
    build(mesh, side, _, random) {
      const boards = 14;
      for (let n = 0; n < boards; n++) {
        const [z, joint] = [((n + 0.5) / boards - 0.5) * side, random.around(0.4 * side)];
        const board = (x: number, length: number) =>
          patch(mesh.paint(0xf8d9b0).tone(random.between(0.93, 1.03)), x, z, length, side / boards, 0);
        board((joint - side / 2) / 2, joint + side / 2);
        board((joint + side / 2) / 2, side / 2 - joint);
        patch(mesh.paint(0xeac397), 0, z + side / boards / 2, side, 0.05, 0.5 * layer);
        patch(mesh, joint, z, 0.05, side / boards, 0.5 * layer);
      }
      splat(mesh.paint(0xf9aebb), -5.8, 3, 0.55, layer, random);
      splat(mesh.paint(0xa5d3f2), 3.5, -5.9, 0.45, layer, random);
      splat(mesh.paint(0xfff3d6), 5.8, 5.6, 0.6, layer, random);
    },
  },
  gardens: {
    build(mesh, side, _, random) {
      for (let n = 0; n < 8; n++)
        patch(mesh.paint(n % 2 === 0 ? 0xa8e08a : 0x9dd982), ((n + 0.5) / 8 - 0.5) * side, 0, side / 8, side, 0);
      for (let n = 0; n < 8; n++) {
        const along = ((n + 0.5) / 8 - 0.5) * side;
        mat(mesh.paint(0xe9ecd0), along, side / 2 + random.around(0.15), 1.15, 0.95, layer, 0.4);
        mat(mesh, side / 2 + random.around(0.15), along, 0.95, 1.15, layer, 0.4);
      }
      mesh.finely(() => {
        for (let n = 0; n < 10; n++)
          flower(mesh, n % 3 === 0 ? 0xffd0e2 : white, random.around(6), random.around(6), 0.5 * layer, 0.09);
      });
    },
  },
  downtown: {
    build(mesh, side) {
      const edge = side / 2;
      patch(mesh.paint(0xbcbfdf), 0, 0, side, side, 0);
      mat(mesh.paint(white), 0, 0, side - 2.8, side - 2.8, 0.5 * layer, 1.1);
      mat(mesh.paint(0xe2e0f3), 0, 0, side - 3.2, side - 3.2, layer, 0.9);
      for (let n = -2; n <= 2; n++) {
        patch(mesh.paint(0xd6d4ec), 1.8 * n, 0, 0.06, side - 3.2, 1.5 * layer);
        patch(mesh, 0, 1.8 * n, side - 3.2, 0.06, 1.5 * layer);
        patch(mesh.paint(0xfbeab0), 2 * n, edge, 1, 0.14, layer);
        patch(mesh, edge, 2 * n, 0.14, 1, layer);
      }
    },
  },
};

export const sea: Models[string] = {
  build(mesh, width, depth, random) {
    patch(mesh.paint(water), 0, 0, width, depth, 6 * layer);
    ripples(mesh, 0xa9e8fb, width / 1.1, depth / 1.1, 7 * layer, random);
  },
};
