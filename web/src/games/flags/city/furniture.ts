/** What stands on the roofs. Each solid thing fills its collider, and is dressed on the surface. */

import { Random } from "../../../sdk";
import { divide, fullTurn, type MeshBuilder, type PieceLook, stencil } from "../../../sdk/render";
import { colors, routes } from "./palette";

const posters = [
  { words: "FIZZ POP", ground: 0xf58fb4, ink: colors.chalk },
  { words: "AIR MAIL", ground: routes.middle.trim, ink: colors.chalk },
  { words: "NOODLES", ground: colors.ink, ink: 0xffb86b },
  { words: "RADIO 99", ground: routes.high.trim, ink: colors.chalk },
] as const;

function addPanes(mesh: MeshBuilder, width: number, depth: number, size: number): void {
  divide(0.1 - width / 2, width / 2 - 0.1, size, (left, right) =>
    divide(0.1 - depth / 2, depth / 2 - 0.1, size, (near, far) =>
      mesh.panel(left + 0.04, near + 0.04, right - 0.04, far - 0.04, 0.01),
    ),
  );
}

function glazed(color: number, size: number): PieceLook {
  return (mesh, piece) => {
    mesh.paint(colors.chalk).fill(piece, 0.05);
    mesh.paint(color, { glow: 0.3 }).onTop(piece, (width, depth) => addPanes(mesh, width, depth, size));
  };
}

function addDial(mesh: MeshBuilder): void {
  mesh.paint(colors.ink).disc([0, 0, 0.02], 1.35, 0, 24);
  mesh.paint(0xfff6dc, { glow: 0.8 }).disc([0, 0, 0.035], 1.2, 0, 24).paint(colors.ink);
  for (let hour = 0; hour < 12; hour++) {
    mesh.within({ roll: (hour / 12) * fullTurn }, () => mesh.panel(-0.04, 0.9, 0.04, 1.1, 0.05));
  }
  mesh.within({ roll: 1 }, () => mesh.panel(-0.07, -0.1, 0.07, 0.6, 0.05));
  mesh.within({ roll: -1 }, () => mesh.panel(-0.05, -0.1, 0.05, 0.9, 0.05));
}

export const furniture: Readonly<Record<string, PieceLook>> = {
  parapet(mesh, piece) {
    mesh.paint(colors.chalk).fill(piece, 0.04);
    mesh
      .paint(colors.steel)
      .onSides(piece, (width, height) => mesh.panel(-width / 2, height - 0.2, width / 2, height - 0.04, 0.008));
  },
  hut(mesh, piece) {
    mesh.paint(0xe0b79c).fill(piece, 0.04);
    mesh.paint(colors.slate).cap(piece, 0.008);
    mesh.onSides(piece, (width, height) => {
      mesh.paint(colors.chalk).panel(-width / 2, height - 0.35, width / 2, height, 0.012);
      mesh.paint(colors.slate).panel(-width / 2, 0, width / 2, 0.25, 0.012);
    });
    mesh.onBothSides(piece, 0, () => {
      mesh
        .paint(colors.chalk)
        .panel(-0.7, 0, 0.7, 2.2, 0.018)
        .paint(routes.middle.trim)
        .panel(-0.58, 0, 0.58, 2.08, 0.026);
      mesh.paint(colors.glass, { glow: 0.3 }).panel(-0.3, 1.3, 0.3, 1.85, 0.034);
      mesh.paint(0xfff0c0, { glow: 1 }).box([0, 2.38, 0.03], [0.4, 0.12, 0.08]);
    });
  },
  cooler(mesh, piece) {
    mesh.paint(0xc5cddb).fill(piece, 0.07);
    mesh.paint(colors.slate).onSides(piece, (width) => {
      for (let y = 0.25; y < 1; y += 0.16) mesh.panel(0.2 - width / 2, y, width / 2 - 0.2, y + 0.08, 0.008);
    });
    mesh.onTop(piece, () => {
      mesh.paint(colors.ink).disc([0, 0, 0.008], 0.6).paint(colors.steel);
      for (let n = 0; n < 5; n++) {
        mesh.within({ roll: (n / 5) * fullTurn }, () =>
          mesh.face([0, 0, 0.016], [0.52, -0.1, 0.016], [0.46, 0.25, 0.016]),
        );
      }
    });
  },
  tank(mesh, piece) {
    mesh.paint(colors.timber).fill(piece, 0.22);
    mesh.onSides(piece, (width, height) => {
      divide(0.25 - width / 2, width / 2 - 0.25, 0.4, (from, to, n) =>
        mesh
          .paint(colors.timber)
          .tone(n % 2 ? 0.82 : 1.08)
          .panel(from, 0.25, to, height - 0.25, 0.006),
      );
    });
    mesh.paint(colors.slate).atFoot(piece, (width, height, depth) => {
      for (const share of [0.15, 0.5, 0.85]) mesh.box([0, height * share, 0], [width + 0.04, 0.14, depth + 0.04], 0.05);
    });
  },
  skylight: glazed(0x8fd0ee, 1.4),
  solar: glazed(0x33466e, 0.7),
  planter(mesh, piece) {
    const random = new Random(...piece.min);
    mesh.paint(0xc98a68).fill(piece, 0.06);
    const plant = (width: number, height: number, depth: number) => {
      mesh.paint(0x5c4636).box([0, height, 0], [width - 0.2, 0.02, depth - 0.2]);
      divide(-width / 2, width / 2, 0.8, (from, to) => {
        const [x, radius] = [(from + to) / 2, random.between(0.3, 0.46)];
        mesh
          .paint(colors.leaf)
          .tone(random.between(0.75, 1.2))
          .ball([x, height + 0.15, random.around(0.15)], radius);
        mesh.paint(random.pick([0xffffff, 0xf7a8cf, 0xd9b8ff]), { glow: 0.3 });
        for (let n = 0; n < 3; n++)
          mesh.ball([x + random.around(0.25), height + radius + 0.05, random.around(0.25)], 0.07);
      });
    };
    mesh.along(piece, plant);
  },
  crate(mesh, piece) {
    mesh.paint(colors.timber).fill(piece, 0.04);
    mesh
      .tone(0.7)
      .onSides(piece, (width, height) => mesh.panel(0.15 - width / 2, 0.15, width / 2 - 0.15, height - 0.15, 0.008));
  },
  aerial: (mesh, piece) =>
    mesh.atFoot(piece, (_, height) => {
      mesh.paint(colors.chalk).rod([0, 0, 0], [0, height, 0], 0.09, 0.03, 6);
      for (const share of [0.6, 0.72, 0.84])
        mesh.rod([share - 1.1, height * share, 0], [1.1 - share, height * share, 0], 0.025, 0.025, 4);
      mesh.paint(0xfff0c0, { glow: 1 }).ball([0, height, 0], 0.13);
    }),
  billboard(mesh, piece) {
    mesh.paint(colors.slate).fill(piece, 0.05);
    for (const turns of [0, 2]) {
      mesh.onSide(piece, turns, (width, height) => {
        const { words, ground, ink } =
          posters[Math.abs(Math.round(piece.min[0] + turns)) % posters.length] ?? posters[0];
        const x = width / 2 - 0.3;
        mesh.paint(ground, { glow: 0.5 }).panel(-x, 0.3, x, height - 0.3, 0.02);
        stencil(mesh.paint(ink, { glow: 0.8 }), words, 0, height * 0.56, 0.05, width / 8.5);
        divide(1 - x, x - 1, 1.2, (from, to) => mesh.disc([(from + to) / 2, 1.1, 0.05], 0.22, 0, 10));
      });
    }
  },
  clock(mesh, piece) {
    mesh.paint(0xe9dcc0).fill(piece, 0.08);
    mesh.onSides(piece, (width, height) => {
      for (const y of [0, 4, 8, height - 4]) mesh.paint(0xb9795a).panel(-width / 2, y, width / 2, y + 0.6, 0.015);
      for (const y of [5.2, 9.2]) mesh.paint(colors.ink).panel(-0.3, y, 0.3, y + 2, 0.015);
      mesh.within({ at: [0, height - 1.7, 0] }, () => addDial(mesh));
    });
    mesh
      .paint(routes.middle.trim)
      .atFoot(piece, (_, height) => mesh.rod([0, height, 0], [0, height + 3, 0], 2.3, 0, 4));
  },
  armoury(mesh, piece) {
    mesh.paint(colors.slate).fill(piece, 0.06);
    mesh.onSides(piece, (width, height) => {
      mesh.paint(colors.signal, { glow: 0.25 }).panel(-width / 2, height - 0.26, width / 2, height - 0.06, 0.01);
      if (width > 6) stencil(mesh.paint(colors.chalk, { glow: 0.7 }), "ARMOURY", 0, 0.65, 0.012, 0.65);
    });
  },
  rack: (mesh, piece) =>
    mesh.atFoot(piece, () => {
      mesh.paint(colors.ink).rod([0, 0, 0], [0, 0.14, 0], 0.55, 0.45, 12);
      mesh.paint(0xd8f6ff, { glow: 1 }).rod([0, 0.14, 0], [0, 0.16, 0], 0.34, 0.34, 12);
    }),
};
