/** Who can be played. They differ only in looks, and each wears the colour of their team. */
import type { BufferGeometry } from "three";
import { dress, MeshBuilder, wear } from "../../../sdk/render";

export interface Character {
  name: string;
  skin: number;
  hair: number;
  trousers: number;
  /** Adds the hair or the hat. */
  crown(mesh: MeshBuilder): void;
}

const dyed = { dyed: 1 };
const [chalk, ink] = [0xf4f6fb, 0x1c2238];

const cap = (mesh: MeshBuilder) =>
  mesh.box([0, 0.35, 0.01], [0.39, 0.11, 0.37], 0.04).box([0, 0.25, 0.13], [0.39, 0.2, 0.14], 0.04);
const band = (mesh: MeshBuilder) => wear(mesh, dyed).box([0, 0.3, 0], [0.4, 0.05, 0.385], 0.015);

export const characters: readonly [Character, ...Character[]] = [
  {
    name: "Wren",
    skin: 0xf2c29b,
    hair: 0xd9662b,
    trousers: 0x39425e,
    crown: (mesh) => band(cap(mesh).ball([0, 0.38, 0.22], 0.08).rod([0, 0.38, 0.24], [0, 0.1, 0.42], 0.09, 0.02, 6)),
  },
  {
    name: "Kofi",
    skin: 0x8a5636,
    hair: 0x241a1c,
    trousers: 0xe8e4da,
    crown: (mesh) => band(mesh.ball([0, 0.38, 0.04], [0.26, 0.18, 0.25], true)),
  },
  {
    name: "Mika",
    skin: 0xf0cfa8,
    hair: 0x2b2740,
    trousers: 0x4c5566,
    crown(mesh) {
      cap(mesh);
      for (const x of [-0.19, 0.19]) mesh.ball([x, 0.42, 0.03], 0.1, true).box([x, 0.2, 0], [0.04, 0.26, 0.26], 0.015);
    },
  },
  {
    name: "Rafa",
    skin: 0xc98d5e,
    hair: 0x4a2f22,
    trousers: 0x5d6647,
    crown(mesh) {
      cap(mesh).box([0, 0.045, -0.12], [0.28, 0.07, 0.13], 0.025);
      wear(mesh, dyed).box([0, 0.375, 0], [0.41, 0.13, 0.39], 0.05);
      wear(mesh, chalk).box([0, 0.325, 0.26], [0.3, 0.03, 0.2], 0.012);
    },
  },
  {
    name: "Juno",
    skin: 0xb9774f,
    hair: 0xf3eefc,
    trousers: 0x2c2f42,
    crown(mesh) {
      for (let n = 0; n < 5; n++)
        mesh.rod([0, 0.33, n * 0.07 - 0.13], [0, 0.58 - n * 0.025, n * 0.13 - 0.2], 0.075, 0, 5);
    },
  },
  {
    name: "Bolt",
    skin: 0xb8c4d6,
    hair: 0x56627c,
    trousers: 0x56627c,
    crown(mesh) {
      mesh.rod([-0.22, 0.2, 0], [0.22, 0.2, 0], 0.08).rod([0.1, 0.36, 0], [0.13, 0.54, 0], 0.014);
      mesh.dyed(1).ball([0.13, 0.56, 0], 0.045).box([0, 0.378, 0], [0.09, 0.02, 0.24]);
    },
  },
];

export function characterOf(choice: number): Character {
  return characters[choice] ?? characters[0];
}

function addHead(mesh: MeshBuilder, { hair, crown }: Character): void {
  for (const x of [-0.07, 0.07]) {
    wear(mesh, chalk).box([x, 0.2, -0.168], [0.075, 0.075, 0.012]);
    wear(mesh, ink).box([x * 0.9, 0.195, -0.172], [0.042, 0.058, 0.012]);
    wear(mesh, hair).box([x, 0.258, -0.17], [0.09, 0.02, 0.014]);
  }
  wear(mesh, 0x7a3434).box([0.008, 0.105, -0.168], [0.09, 0.018, 0.012]);
  crown(wear(mesh, hair));
}

export function figureOf(character: Character, headgear?: (mesh: MeshBuilder) => void): BufferGeometry {
  const { skin, trousers } = character;
  return dress({
    skin,
    shirt: dyed,
    forearms: headgear ? chalk : skin,
    hands: ink,
    trousers,
    shins: trousers,
    shoes: chalk,
    gear: {
      head(mesh) {
        if (headgear) headgear(mesh);
        else addHead(mesh, character);
      },
      chest(mesh) {
        wear(mesh, { dyed: 0.6 }).box([0, 0.53, 0.07], [0.32, 0.1, 0.24], 0.04);
        wear(mesh, chalk).box([0, 0.12, 0], [0.41, 0.05, 0.29], 0.015);
      },
      upperArm: (mesh) => wear(mesh, chalk).box([0, -0.2, 0], [0.145, 0.04, 0.155]),
      thigh: (mesh, side) => wear(mesh, dyed).box([side * 0.085, -0.16, 0], [0.02, 0.32, 0.06]),
      shin(mesh) {
        wear(mesh, dyed).box([0, -0.375, -0.04], [0.175, 0.035, 0.29], 0.01);
        mesh.box([0, -0.02, -0.06], [0.12, 0.12, 0.08], 0.03);
      },
    },
  });
}

/** Head and shoulders, to choose by. */
export function bustOf(character: Character): BufferGeometry {
  const mesh = new MeshBuilder();
  wear(mesh, character.skin).box([0, 0.195, 0], [0.36, 0.36, 0.34], 0.08);
  wear(mesh, dyed).box([0, -0.09, 0], [0.6, 0.22, 0.28], 0.07);
  addHead(mesh, character);
  return mesh.build();
}
