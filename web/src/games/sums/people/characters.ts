/** The four characters, in the order of the core's numbers for them. */
import type { MeshBuilder } from "../../../sdk/render";
import { atEyes, dyed, globe, headRadius, type Look, tint } from "./figure";

export interface Character {
  name: string;
  ability: string;
  /** What the ability does, in a line. */
  hint: string;
  /** The colour of its effect. */
  aura: number;
  look: Look;
}

/** A cap of hair that is tipped back off the face. */
function hair(mesh: MeshBuilder, color: number, tip = 0.85): void {
  mesh.within({ pitch: tip }, () => globe(tint(mesh, color), [0, 0, 0], headRadius + 0.05, -0.12));
}

function spectacles(mesh: MeshBuilder, color: number, rim: number): void {
  atEyes(mesh, () => tint(mesh, color).disc([0, 0, headRadius + 0.04], 0.16 + rim, 0.16, 10));
}

function collar(mesh: MeshBuilder): void {
  const outline = [
    [0.36, 0.44],
    [0.44, 0.54],
    [0.3, 0.68],
  ] as const;
  dyed(mesh).lathe([0, 0, 0], outline, 10);
}

const scientist: Look = {
  skin: 0xb87a50,
  coat: 0xf7fbff,
  trousers: 0x2c6f86,
  shoes: 0x22304f,
  head(mesh) {
    hair(mesh, 0xa9d3ff, 1);
    for (const [x, y, z] of [
      [0.5, 0.2, 0.1],
      [0.3, 0.48, 0.12],
      [0.36, 0.05, 0.42],
      [0.14, 0.36, 0.46],
    ] as const)
      for (const side of [-1, 1])
        mesh.rod([side * x * 0.7, y * 0.7, z * 0.7], [side * x * 1.6, y * 1.6, z * 1.6], 0.25, 0.04, 5);
    spectacles(mesh, 0x10b3c4, 0.075);
  },
  chest(mesh) {
    collar(mesh);
    dyed(mesh).box([0, 0.22, -0.3], [0.2, 0.56, 0.1]);
  },
  tool(mesh) {
    mesh.within({ at: [0, 0, -0.14], pitch: -0.5 }, () => {
      mesh.paint(0x4dea5e, { glow: 0.7 }).lathe(
        [0, -0.12, 0],
        [
          [0, 0],
          [0.26, 0],
          [0.14, 0.28],
        ],
      );
      mesh.paint(0xdff8ff, { glow: 0.5 }).lathe(
        [0, 0.16, 0],
        [
          [0.14, 0],
          [0.08, 0.12],
          [0.08, 0.28],
          [0.12, 0.32],
          [0, 0.32],
        ],
      );
    });
  },
};

const executive: Look = {
  skin: 0xf5c49c,
  coat: 0x4565c4,
  trousers: 0x364c94,
  shoes: 0x6b3a1e,
  head(mesh) {
    hair(mesh, 0x9a6238, 1.15);
    mesh.within({ at: [0, 0.32, 0.1], pitch: 0.4 }, () => {
      tint(mesh, 0x4a5280).lathe(
        [0, 0, 0],
        [
          [0, 0],
          [0.62, 0],
          [0.62, 0.05],
          [0.38, 0.06],
        ],
        12,
      );
      dyed(mesh).lathe(
        [0, 0.05, 0],
        [
          [0.39, 0],
          [0.39, 0.17],
        ],
        12,
      );
      tint(mesh, 0x5f699c).lathe(
        [0, 0.22, 0],
        [
          [0.38, 0],
          [0.42, 0.3],
          [0, 0.3],
        ],
        12,
      );
    });
  },
  chest(mesh) {
    tint(mesh, 0xffffff)
      .box([0, 0.34, -0.29], [0.32, 0.44, 0.1])
      .lathe(
        [0, 0.52, 0],
        [
          [0.34, 0],
          [0.3, 0.13],
        ],
        10,
      );
    dyed(mesh).box([0, 0.28, -0.35], [0.14, 0.5, 0.05]);
  },
  tool(mesh) {
    mesh.paint(0xf0a410, { glow: 0.5 }).rod([0, 0.14, -0.12], [0, 0.2, -0.06], 0.28, 0.28, 10);
    mesh.paint(0xffe066, { glow: 0.6 }).rod([0, 0.13, -0.13], [0, 0.21, -0.05], 0.19, 0.19, 10);
  },
  kit(mesh) {
    tint(mesh, 0xa85f2a).box([0, -0.26, 0], [0.18, 0.42, 0.6], 0.04);
    tint(mesh, 0xffd23f).box([0, -0.14, 0], [0.2, 0.1, 0.12]);
  },
};

const artist: Look = {
  skin: 0xffd9bd,
  coat: 0xffc933,
  trousers: 0x2f6fd0,
  shoes: 0xe03c50,
  head(mesh) {
    hair(mesh, 0xf07a24);
    for (const side of [-1, 1]) globe(mesh, [side * 0.56, -0.2, 0.16], 0.22, -1, 7);
    mesh.within({ at: [0.08, 0.38, 0.1], pitch: 0.35, roll: -0.25 }, () => {
      tint(mesh, 0xe0284a).lathe(
        [0, 0, 0],
        [
          [0.4, 0],
          [0.62, 0.1],
          [0.5, 0.24],
          [0, 0.3],
        ],
        12,
      );
      mesh.rod([0, 0.28, 0], [0, 0.44, 0], 0.05, 0.05, 5);
    });
  },
  chest(mesh) {
    collar(mesh);
    tint(mesh, 0x2f6fd0).box([0, 0.12, -0.3], [0.46, 0.46, 0.12], 0.03);
  },
  tool(mesh) {
    tint(mesh, 0x9a5a2b).rod([0, -0.05, 0.22], [0, 0.1, -0.4], 0.05, 0.06, 6);
    tint(mesh, 0xe9edf5).rod([0, 0.1, -0.38], [0, 0.13, -0.5], 0.09, 0.1, 6);
    mesh.paint(0xff4fa3, { glow: 0.6 }).rod([0, 0.13, -0.5], [0, 0.2, -0.82], 0.15, 0.02, 6);
  },
  kit(mesh) {
    tint(mesh, 0xf3d9a8).rod([0, -0.12, -0.12], [0, -0.12, -0.17], 0.32, 0.32, 8);
    [0xff4fa3, 0x2e9bff, 0x3fcf6a].forEach((color, n) => {
      tint(mesh, color).ball([0.17 * (n - 1), n === 1 ? -0.3 : -0.16, -0.15], 0.09);
    });
  },
};

const therapist: Look = {
  skin: 0x9c6644,
  coat: 0x35c2a0,
  trousers: 0x7a55c7,
  shoes: 0xfff3dc,
  head(mesh) {
    hair(mesh, 0x7a4fa8);
    globe(mesh, [0, 0.62, 0.22], 0.31, -1, 8);
    for (let petal = 0; petal < 5; petal++) {
      const angle = (petal * 2 * Math.PI) / 5;
      tint(mesh, 0xff9fc8).ball(
        [-0.4 + 0.1 * Math.cos(angle), 0.44 + 0.1 * Math.cos(angle), -0.08 + 0.14 * Math.sin(angle)],
        0.11,
      );
    }
    tint(mesh, 0xffe066).ball([-0.45, 0.5, -0.08], 0.09);
    spectacles(mesh, 0xffd23f, 0.04);
  },
  chest(mesh) {
    collar(mesh);
    dyed(mesh).box([0.16, 0.26, -0.33], [0.17, 0.46, 0.08]);
  },
  tool(mesh) {
    tint(mesh, 0xffffff).lathe(
      [0, -0.08, -0.2],
      [
        [0, 0],
        [0.15, 0],
        [0.23, 0.3],
        [0.18, 0.3],
      ],
      10,
    );
    tint(mesh, 0xb5651d).lathe(
      [0, 0.21, -0.2],
      [
        [0.19, 0],
        [0, 0],
      ],
      10,
    );
  },
  kit(mesh) {
    tint(mesh, 0xa85f2a).box([0, -0.12, -0.12], [0.42, 0.54, 0.05]);
    tint(mesh, 0xffffff).box([0, -0.12, -0.12], [0.32, 0.42, 0.08]);
  },
};

export const characters = [
  {
    name: "Scientist",
    ability: "Chain reaction",
    hint: "Right answers spark to people nearby",
    aura: 0x4dea5e,
    look: scientist,
  },
  { name: "Executive", ability: "Leverage", hint: "Win double, and lose double", aura: 0xffb81f, look: executive },
  { name: "Artist", ability: "Flourish", hint: "Dash past answers, then win a bonus", aura: 0xff4fa3, look: artist },
  { name: "Therapist", ability: "Calm", hint: "Blocks answers and spreads joy", aura: 0x2fd6c3, look: therapist },
] as const satisfies readonly Character[];

export function characterOf(number: number): Character {
  return characters[number] ?? characters[0];
}
