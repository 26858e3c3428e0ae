/** How each kind of cover looks. All of it stays within its piece, so what is seen is what stops a round. */

import { type Piece, Random } from "../../../sdk";
import { divide, lengthwise, type MeshBuilder, proud, sizeOf, stencil } from "../../../sdk/render";
import { palette } from "../palette";

const crateStyles = [
  { frame: 0xb98a55, boards: 0xe2bc83 },
  { frame: 0xb98a55, boards: 0xe2bc83 },
  { frame: palette.cream, boards: palette.teal },
  { frame: palette.navy, boards: 0xe2bc83 },
] as const;

/** A crate's look comes from where it stands and nothing else, so a secret room cannot differ from the rest. */
export function crate(mesh: MeshBuilder, placed: Piece): void {
  const piece = { ...placed, turns: 0 };
  const random = new Random(...piece.min);
  const style = random.pick(crateStyles);
  const beam = Math.min(0.26, 0.07 + Math.min(...sizeOf(piece)) * 0.055);
  const plainly = () => {
    mesh.paint(style.frame).fill(piece);
    mesh.paint(style.boards);
    mesh.onSides(piece, (width, height) => mesh.panel(beam - width / 2, beam, width / 2 - beam, height - beam, proud));
  };
  mesh.finely(() => boardedCrate(mesh, piece, style, beam, random), plainly);
}

function boardedCrate(
  mesh: MeshBuilder,
  piece: Piece,
  style: (typeof crateStyles)[number],
  beam: number,
  random: Random,
) {
  const mark = random.between(0, 1) < 0.45 ? String(Math.floor(random.between(10, 100))) : "";
  const inset = 0.035;
  const boards = (width: number, bottom: number, top: number) => {
    divide(bottom, top, beam * 2.1, (from, to) => {
      mesh.paint(style.boards).tone(random.between(0.9, 1.06));
      mesh.panel(beam - width / 2, from + 0.012, width / 2 - beam, to - 0.012, proud - inset);
    });
  };
  mesh.atFoot(piece, (width, height, depth) => {
    mesh.paint(style.boards).tone(0.5);
    mesh.box([0, height / 2, 0], [width - 2 * inset, height - 2 * inset, depth - 2 * inset]);
  });
  mesh.onSides(piece, (width, height) => {
    boards(width, beam, height - beam);
    mesh.paint(style.frame).box([(width - beam) / 2, height / 2, -beam / 2], [beam, height, beam], 0.025);
    for (const y of [beam / 2, height - beam / 2])
      mesh.tone(0.97).box([0, y, -beam / 2], [width - 2 * beam, beam, beam]);
    if (mark) stencil(mesh, mark, 0, height / 2, 2 * proud - inset, Math.min(width * 0.6, height) * 0.45);
    else brace(mesh, width / 2 - beam, beam, height - beam, beam * 0.6);
  });
  mesh.onTop(piece, (width, depth) => boards(width, beam - depth / 2, depth / 2 - beam), 0);
}

function brace(mesh: MeshBuilder, x: number, bottom: number, top: number, half: number): void {
  const z = -0.012;
  const ends = [-x, bottom, -x + half, bottom, x, top - half, x, top, x - half, top, -x, bottom + half];
  mesh.face(...[0, 2, 4, 6, 8, 10].map((i) => [ends[i] ?? 0, ends[i + 1] ?? 0, z] as const));
}

/** A row of padded blocks. */
export function bunker(mesh: MeshBuilder, piece: Piece): void {
  const color = new Random(piece.group).pick([palette.teal, palette.navy]);
  const pads = (width: number, height: number, depth: number) => {
    mesh.paint(color).tone(0.6);
    mesh.box([0, height / 2 - 0.04, 0], [width - 0.2, height - 0.08, depth - 0.16]);
    divide(-width / 2, width / 2, 1.3, (from, to, n) => {
      mesh.paint(n % 2 === 0 ? color : palette.cream);
      mesh.box([(from + to) / 2, height / 2 - 0.04, 0], [to - from, height + 0.08, depth], 0.08);
    });
  };
  mesh.along(piece, pads);
}

/** Slanted bars across a band, which mark whatever moves or has an edge to fall from. */
export function hazardBand(mesh: MeshBuilder, half: number, bottom: number, top: number): void {
  const slant = Math.min((top - bottom) * 0.7, half);
  const band = (color: number) => mesh.paint(color).panel(-half, bottom, half, top, proud);
  const bars = () => {
    band(palette.navy).paint(palette.yellow);
    divide(-half, half - slant, (top - bottom) * 1.6, (from, to) => {
      const [end, z] = [(from + to) / 2, 2 * proud];
      mesh.face([from, bottom, z], [end, bottom, z], [end + slant, top, z], [from + slant, top, z]);
    });
  };
  mesh.finely(bars, () => band(palette.yellow));
}

/** An arrowhead that points along +Y. */
export function chevron(mesh: MeshBuilder, y: number, half: number, z: number): void {
  const [rise, thick] = [half * 0.7, half * 0.5];
  mesh.face([0, y + rise, z], [half, y, z], [half, y + thick, z], [0, y + rise + thick, z]);
  mesh.face([-half, y, z], [0, y + rise, z], [0, y + rise + thick, z], [-half, y + thick, z]);
}

export function slider(mesh: MeshBuilder, piece: Piece): void {
  mesh.paint(palette.cream).fill(piece, 0.06);
  mesh.onSides(piece, (width, height) => {
    hazardBand(mesh, width / 2 - 0.06, 0.08, Math.min(0.45, height * 0.4));
    const size = Math.min(width * 0.16, height * 0.17);
    mesh.paint(palette.navy);
    for (const roll of [Math.PI / 2, -Math.PI / 2]) {
      mesh.within({ at: [0, height * 0.68, 0], roll }, () => chevron(mesh, size * 0.6, size, proud));
    }
  });
  mesh.paint(palette.yellow).cap(piece, proud, 0.15);
}

/** Boards that run across a surface in the XY plane. */
export function planks(mesh: MeshBuilder, half: number, from: number, to: number): void {
  const random = new Random(half, from, to);
  const board = (near: number, far: number) => {
    mesh.paint(0xe2bc83).tone(random.between(0.86, 1.04));
    mesh.panel(-half, near + 0.015, half, far - 0.015, proud);
  };
  mesh.finely(
    () => divide(from, to, 0.42, board),
    () => board(from, to),
  );
}

export function ramp(mesh: MeshBuilder, piece: Piece): void {
  mesh.paint(palette.teal).fill(piece);
  mesh.onSlope(piece, (width, length) => {
    planks(mesh, width / 2 - 0.16, 0.05, length - 0.05);
    mesh.paint(palette.cream);
    divide(0.3, length - 0.3, 1.5, (from) => chevron(mesh, from + 0.2, Math.min(0.6, width / 4), 2 * proud));
  });
  mesh.onSide(piece, piece.turns, (width, height) => hazardBand(mesh, width / 2, height - 0.28, height));
}

export function platform(mesh: MeshBuilder, piece: Piece): void {
  mesh.paint(palette.teal).fill(piece, 0.03);
  mesh.onSides(piece, (width, height) => {
    hazardBand(mesh, width / 2 - 0.03, height - 0.3, height - 0.03);
    mesh.paint(palette.cream).panel(0.03 - width / 2, height - 0.55, width / 2 - 0.03, height - 0.43, proud);
  });
  mesh.onTop(piece, (width, depth) => planks(mesh, width / 2 - 0.16, 0.16 - depth / 2, depth / 2 - 0.16));
}

/** A striped upright: the post of an arch, or a pillar of the balcony. */
export function post(mesh: MeshBuilder, piece: Piece): void {
  mesh.atFoot(piece, (width, height, depth) => {
    divide(0, height, 0.6, (from, to, n) => {
      mesh.paint(n % 2 === 0 ? palette.navy : palette.cream);
      mesh.box([0, (from + to) / 2, 0], [width, to - from, depth], 0.035);
    });
  });
}

export function lintel(mesh: MeshBuilder, piece: Piece): void {
  const word = new Random(piece.group).pick(["SPLAT", "DUCK", "RUN", "GO GO", "AIM"]);
  mesh.paint(palette.yellow, { glow: 0.25 }).fill(piece, 0.06);
  mesh.onBothSides(piece, lengthwise(piece), (width, height) => {
    stencil(mesh.paint(palette.navy), word, 0, height / 2, proud, Math.min(height * 0.62, width / 6));
  });
}

/** Each room has a colour and a letter, so that players can name it. */
export function roomWall(mesh: MeshBuilder, piece: Piece, structure: number): void {
  const color = structure % 2 === 0 ? palette.teal : palette.navy;
  mesh.paint(palette.cream, { glow: 0.2 }).fill(piece, 0.03);
  mesh.onSides(piece, (width, height) => {
    const half = width / 2 - 0.03;
    mesh.paint(color).panel(-half, height - 0.22, half, height - 0.03, proud);
    if (piece.min[1] > 0) return;
    mesh.panel(-half, 0, half, 0.7, proud);
    mesh.paint(palette.yellow).panel(-half, 0.76, half, 0.86, proud);
    if (width < 1.5 || height < 1.9) return;
    const [y, radius] = [(height + 0.64) / 2, Math.min(0.55, (height - 1.3) / 2)];
    mesh.paint(color).disc([0, y, proud], radius, 0, 12);
    stencil(mesh.paint(palette.cream), String.fromCharCode(65 + (structure % 26)), 0, y, 2 * proud, radius * 1.15);
  });
  mesh.paint(color).cap(piece, proud, 0.03);
}

/** The inside of a secret room. Its faces look inwards, so nothing of it shows from outside. */
export function lining(mesh: MeshBuilder, piece: Piece): void {
  const lit = { glow: 0.75 };
  const inward = (add: () => void) => mesh.within({ yaw: Math.PI }, add);
  for (let turns = 0; turns < 4; turns++) {
    mesh.onSide(piece, turns, (width, height) =>
      inward(() => {
        mesh.paint(palette.navy, lit).panel(-width / 2, 0, width / 2, height, 0);
        mesh.paint(palette.yellow, { glow: 1 }).panel(-width / 2, height - 0.3, width / 2, height - 0.24, proud);
        mesh.panel(-width / 2, 0.24, width / 2, 0.3, proud);
        if (turns === piece.turns) stencil(mesh, "EXIT", 0, height * 0.55, proud, 0.4);
        else mesh.paint(palette.teal, lit).disc([0, height / 2, proud], 0.6, 0.48, 4);
      }),
    );
  }
  mesh.onTop(piece, (width, depth) => {
    const lid = () => mesh.panel(-width / 2, -depth / 2, width / 2, depth / 2, 0);
    mesh.paint(palette.navy, lit).tone(0.6);
    inward(lid);
    mesh.within({ at: [0, 0, 0.05 - piece.max[1]] }, lid);
  });
}
