/** What stands in the open: rocks, the crossings, the shuttle and the masts. Each solid thing fills its collider. */
import { IcosahedronGeometry, Vector3 } from "three";
import { type Piece, type Point, Random } from "../../../sdk";
import { divide, fullTurn, lengthwise, type MeshBuilder, stencil } from "../../../sdk/render";
import { addEmblem } from "../emblems";
import { type Look, shining } from "./looks";
import { colors } from "./palette";

/** A ball that is blown out towards its box's corners, and then chipped. */
function addRock(mesh: MeshBuilder, piece: Piece, width: number, height: number, depth: number): void {
  const corners = new IcosahedronGeometry(1, 2).rotateY(piece.min[0]).rotateX(piece.min[2]).getAttribute("position");
  const random = new Random(...piece.min);
  const corner = (n: number): Point => {
    const at = new Vector3().fromBufferAttribute(corners, n);
    const chip = new Random(at.x, at.y, at.z).between(0.93, 1.04);
    at.multiplyScalar(chip / (at.x ** 6 + at.y ** 6 + at.z ** 6) ** (1 / 6)).clampScalar(-1, 1);
    return [(at.x * width) / 2, ((at.y + 1) * height) / 2, (at.z * depth) / 2];
  };
  for (let n = 0; n < corners.count; n += 3) {
    mesh
      .paint(0x9a989e)
      .tone(random.between(0.8, 1.1))
      .face(corner(n), corner(n + 1), corner(n + 2));
  }
}

/** A deck that is landed on, with a lit edge. */
function addLanding(mesh: MeshBuilder, piece: Piece): void {
  mesh.paint(colors.amber, { glow: 0.6 }).cap(piece, 0.006, 0.05);
  mesh.paint(colors.steel).cap(piece, 0.012, 0.3);
}

function addDish(mesh: MeshBuilder, radius: number, height: number): void {
  const bowl = [0, 0.35, 0.7, 1].map((share) => [share * radius, share * share * radius * 0.35] as const);
  mesh.paint(colors.slate).rod([0, 0, 0], [0, height * 0.45, 0], radius * 0.12, radius * 0.08, 6);
  mesh.within({ at: [0, height * 0.45, 0], yaw: 0.4, pitch: -0.85 }, () => {
    mesh.paint(colors.steel).lathe([0, 0, 0], bowl, 14);
    mesh.paint(colors.hull, { glow: 0.2 }).lathe([0, 0.02, 0], [...bowl].reverse(), 14);
    mesh.paint(colors.slate).rod([0, 0, 0], [0, radius * 0.8, 0], 0.06, 0.04, 4);
    shining(mesh, colors.amber).ball([0, radius * 0.8, 0], radius * 0.07);
  });
}

/** The fuselage is as blunt as its collider. Windows, tiles and engines make a ship of it. */
const shuttle: Look = (mesh, piece, { team }) => {
  const turns = team === 1 ? 0 : 2;
  const addBody = (width: number, height: number, depth: number) => {
    mesh.paint(colors.hull).box([0, height / 2, 0], [width, height, depth], 0.9);
    mesh.paint(colors.ink).box([0, 0.7, 0], [width + 0.04, 1.4, depth + 0.04], 0.5);
    mesh.dyed(0.25).box([0, height / 2, depth * 0.2], [width + 0.06, height + 0.06, 2.4], 0.9);
    for (const side of [-1, 1]) {
      mesh
        .paint(colors.slate)
        .rod([side * 1.4, 2.9, depth / 2 - 0.3], [side * 1.4, 2.9, depth / 2 + 0.3], 0.8, 1.2, 12);
      shining(mesh, 0x8fe4ff).rod([side * 1.4, 2.9, depth / 2], [side * 1.4, 2.9, depth / 2 + 0.32], 0.8, 0.8, 12);
      const [root, tip] = [height - 0.1, height + 3.5];
      mesh.dyed(0.25).sheet([side * 2, root, 3], [side * 2, root, 8], [side * 3, tip, 9], [side * 3, tip, 7]);
    }
  };
  mesh.atFoot(piece, addBody, turns);
  mesh.onSide(piece, turns, (width, height) => {
    mesh.paint(0x62c8f0, { glow: 0.7 });
    divide(1 - width / 2, width / 2 - 1, 1.3, (left, right) =>
      mesh.panel(left + 0.08, height - 2.1, right - 0.08, height - 1.05, 0.03),
    );
  });
  for (const side of [1, 3]) {
    mesh.onSide(piece, turns + side, () =>
      stencil(mesh.paint(colors.ink), "SELENE", side === 1 ? -3 : 3, 3.1, 0.03, 1.1),
    );
  }
};

const wreck: Look = (mesh, piece) => {
  const random = new Random(11);
  mesh.paint(colors.foil).fill(piece, 0.7);
  mesh.onSides(piece, (width, height) => {
    mesh.paint(colors.hull).panel(0.7 - width / 2, height - 2.2, width / 2 - 0.7, height - 0.7, 0.02);
    mesh.paint(colors.ink).face([-1.4, height - 1.9, 0.04], [-0.2, height - 1.9, 0.04], [-0.2, height - 0.9, 0.04]);
    const knee: Point = [random.around(2), random.between(2, 3.5), 1.8];
    const foot: Point = [knee[0] + random.around(1.5), 1, 3.4];
    mesh.paint(colors.steel).rod([0, 2.8, 0], knee, 0.1).rod(knee, foot, 0.08).ball(foot, [0.7, 0.2, 0.7]);
  });
  mesh.atFoot(piece, (_, height) => mesh.within({ at: [1, height - 0.2, 0], roll: -0.6 }, () => addDish(mesh, 1.2, 3)));
};

export const landmarks: Readonly<Record<string, Look>> = {
  shuttle,
  wreck,
  boulder: (mesh, piece) => mesh.atFoot(piece, (...size) => addRock(mesh, piece, ...size)),
  dish: (mesh, piece) => mesh.atFoot(piece, (width, height) => addDish(mesh, width / 2, height)),
  lamp: (mesh, piece) =>
    mesh.atFoot(piece, (_, height) => {
      mesh.paint(colors.ink).rod([0, -0.5, 0], [0, height - 0.4, 0], 0.07, 0.05, 6);
      shining(mesh, colors.amber).rod([0, height - 0.4, 0], [0, height, 0], 0.13, 0.13, 6);
    }),
  mast(mesh, piece, { team }) {
    mesh.paint(colors.steel).fill(piece, 0.05);
    mesh.atFoot(piece, (width, height) => {
      divide(0, height, 1.5, (from) =>
        mesh.paint(colors.slate).box([0, from + 0.3, 0], [width + 0.04, 0.5, width + 0.04]),
      );
      if (team === 0) return;
      mesh.paint(colors.ink).box([0, height, 0], [2.2, 0.6, 0.5], 0.06);
      for (const x of [-0.7, 0, 0.7]) shining(mesh).box([x, height, 0], [0.5, 0.4, 0.56]);
    });
  },
  span(mesh, piece) {
    mesh.paint(colors.slate).fill(piece);
    const deck = (length: number, width: number) =>
      divide(-length / 2, length / 2, 2, (from, to) => {
        mesh.paint(colors.steel).panel(from + 0.06, 0.4 - width / 2, to - 0.06, width / 2 - 0.4, 0.008);
        mesh.paint(colors.amber, { glow: 0.6 }).panel(from + 0.5, -0.1, to - 0.5, 0.1, 0.016);
      });
    mesh.onTop(piece, deck, lengthwise(piece));
    const truss = (length: number, _: number, width: number) => {
      for (const z of [0.3 - width / 2, width / 2 - 0.3]) {
        mesh.paint(colors.hull).rod([-length / 2, -2.5, z], [length / 2, -2.5, z], 0.18, 0.18, 4);
        divide(-length / 2, length / 2, 3, (from, to, n) =>
          mesh.rod([from, n % 2 ? 0 : -2.5, z], [to, n % 2 ? -2.5 : 0, z], 0.14, 0.14, 4),
        );
      }
    };
    mesh.along(piece, truss);
  },
  rail(mesh, piece) {
    mesh.paint(colors.hull).fill(piece, 0.04);
    const posts = (length: number, height: number, width: number) => {
      shining(mesh, colors.amber).box([0, height - 0.25, 0], [length - 0.2, 0.1, width + 0.03]);
      divide(-length / 2, length / 2, 3, (from, to) =>
        mesh.paint(colors.slate).box([(from + to) / 2, height / 2, 0], [0.3, height + 0.04, width + 0.08]),
      );
    };
    mesh.along(piece, posts);
  },
  slab(mesh, piece) {
    mesh.paint(colors.slate).fill(piece, 0.05);
    mesh.paint(colors.steel).cap(piece, 0.004, 0.3);
  },
  stone(mesh, piece) {
    const random = new Random(...piece.min);
    mesh.atFoot(piece, (width, height, depth) =>
      divide(0, height, 1.8, (from, to) => {
        mesh.paint(colors.basalt).tone(random.between(0.7, 1.2) * (0.15 + (to / height) ** 2));
        mesh.box([0, (from + to) / 2, 0], [width, to - from, depth], to < height ? random.between(0.1, 0.3) : 0);
      }),
    );
    addLanding(mesh, piece);
  },
  bay(mesh, piece) {
    mesh.dyed(0.7).cap(piece, 0);
    mesh.paint(colors.slate).cap(piece, 0.008, 0.15);
  },
  pad(mesh, piece, { team }) {
    mesh.paint(colors.slate).fill(piece, 0.08);
    mesh.onTop(piece, (width) => {
      mesh.paint(colors.amber, { glow: 0.5 }).disc([0, 0, 0.015], width / 2 - 0.8, width / 2 - 1.3, 32);
      for (let corner = 0; corner < 4; corner++) {
        mesh
          .dyed(1)
          .within({ roll: ((corner + 0.5) / 4) * fullTurn }, () =>
            mesh.within({ at: [0, width * 0.58, 0.015] }, () => addEmblem(mesh, team, 1)),
          );
      }
    });
  },
  wing(mesh, piece) {
    mesh.paint(colors.hull).fill(piece, 0.15);
    mesh.dyed(0.25).atFoot(
      piece,
      (width, height, depth) => {
        for (const side of [-1, 1])
          mesh.box([side * (width / 2 - 0.8), height / 2, 0], [1.2, height + 0.04, depth + 0.04], 0.15);
      },
      0,
    );
  },
  tank(mesh, piece) {
    mesh.paint(colors.hull).fill(piece, 0.45);
    mesh
      .paint(colors.foil)
      .atFoot(piece, (width, height, depth) => mesh.box([0, height / 2, 0], [width + 0.04, 2, depth + 0.04], 0.45));
    mesh.paint(colors.ink).onSides(piece, (_, height) => stencil(mesh, "H2", 0, height / 2, 0.04, 0.8));
  },
};
