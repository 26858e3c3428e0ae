/** Who wears what. The three kinds differ in outline as well as in colour. */
import { type MeshBuilder, type Outfit, wear } from "../../sdk/render";
import { addHunterGun, addMarker, chalk, graphite, steel } from "./marker";

const dyed = { dyed: 1 };

/** A round helmet with goggles, a pack of pods, and a marker with a hopper. */
export const player: Outfit = {
  skin: graphite,
  shirt: dyed,
  forearms: chalk,
  hands: graphite,
  trousers: 0x434f78,
  shins: 0x434f78,
  shoes: chalk,
  gear: {
    head: (mesh) => {
      wear(mesh, dyed).finely(
        () => mesh.ball([0, 0.235, 0.015], [0.232, 0.205, 0.232], true),
        () => mesh.box([0, 0.26, 0.015], [0.4, 0.3, 0.39]),
      );
      wear(mesh, chalk).box([0, 0.225, -0.135], [0.37, 0.175, 0.2], 0.05);
      mesh.box([0, 0.335, -0.205], [0.3, 0.025, 0.14]).box([0, 0.225, 0.02], [0.468, 0.06, 0.12]);
      mesh.paint(0x14204a, { glow: 0.5 }).box([0, 0.225, -0.19], [0.32, 0.125, 0.11], 0.035);
      mesh.paint(0x9eeaff, { glow: 1 });
      for (const x of [-0.065, 0.065]) mesh.box([x, 0.228, -0.245], [0.04, 0.062, 0.008]);
      wear(mesh, { dyed: 0.55 }).box([0, 0.075, -0.15], [0.23, 0.13, 0.14], 0.045);
    },
    chest: (mesh) => {
      wear(mesh, chalk).box([0, 0.37, 0], [0.41, 0.075, 0.29]);
      wear(mesh, graphite).box([0, 0.3, 0.19], [0.31, 0.32, 0.14], 0.04).box([0, 0.1, 0], [0.39, 0.06, 0.28]);
      for (const x of [-0.09, 0, 0.09]) {
        wear(mesh, x === 0 ? dyed : steel).rod([x, 0.19, 0.27], [x, 0.48, 0.27], 0.04, 0.04, 5);
      }
    },
    shin: (mesh) => wear(mesh, dyed).box([0, -0.03, -0.06], [0.14, 0.16, 0.1], 0.035),
    weapon: (mesh) => addMarker(mesh, false),
  },
};

/** Horns, broad shoulder plates, one burning slit for eyes, and a long gun. */
export const hunter: Outfit = {
  skin: dyed,
  shirt: dyed,
  forearms: graphite,
  hands: dyed,
  trousers: graphite,
  shins: { dyed: 0.7 },
  shoes: graphite,
  gear: {
    head: (mesh) => {
      wear(mesh, graphite).box([0, 0.2, -0.11], [0.375, 0.15, 0.16], 0.03).box([0, 0.37, 0], [0.06, 0.1, 0.3], 0.02);
      for (const side of [-1, 1]) {
        wear(mesh, chalk).rod([side * 0.15, 0.3, 0], [side * 0.29, 0.56, -0.05], 0.065, 0, 5);
        mesh.paint(0xffe9a8, { glow: 1 });
        mesh.within({ at: [side * 0.07, 0.205, -0.19], roll: side * 0.28 }, () =>
          mesh.box([0, 0, 0], [0.13, 0.04, 0.02]),
        );
      }
    },
    chest: (mesh) => {
      wear(mesh, graphite).box([0, 0.36, -0.1], [0.32, 0.26, 0.14], 0.05).box([0, 0.33, 0.2], [0.36, 0.4, 0.18], 0.05);
      mesh.rod([0.13, 0.5, 0.24], [0.16, 0.98, 0.28], 0.014, 0.01, 4);
      mesh.dyed(1).ball([0, 0.37, -0.17], 0.05).ball([0.16, 1, 0.28], 0.04);
      for (const x of [-0.09, 0.09]) wear(mesh, dyed).rod([x, 0.16, 0.3], [x, 0.48, 0.3], 0.06, 0.06, 6);
    },
    upperArm: (mesh, side) => wear(mesh, { dyed: 0.75 }).box([side * 0.02, 0, 0], [0.23, 0.17, 0.24], 0.05),
    weapon: addHunterGun,
  },
};

function addFace(mesh: MeshBuilder): void {
  for (const x of [-0.068, 0.068]) {
    mesh.paint(0x1c2033).box([x, 0.2, -0.17], [0.042, 0.07, 0.012]);
    mesh.paint(0xffffff, { glow: 1 }).box([x + 0.008, 0.218, -0.176], [0.016, 0.02, 0.004]);
  }
  mesh.paint(0x5a3524).within({ at: [0, 0.135, -0.173], yaw: Math.PI }, () => {
    mesh.face([-0.045, 0, 0], [-0.025, -0.028, 0], [0.025, -0.028, 0], [0.045, 0, 0]);
  });
}

function wanderer(skin: number, hair: number, addHat: (mesh: MeshBuilder) => void): Outfit {
  const head = (mesh: MeshBuilder) => {
    addFace(mesh);
    wear(mesh, hair).box([0, 0.26, 0.075], [0.38, 0.25, 0.23], 0.06);
    addHat(mesh);
  };
  const chest = (mesh: MeshBuilder) => wear(mesh, 0xfff6e0).box([0, 0.3, 0], [0.41, 0.06, 0.29]);
  const shirt = dyed;
  return {
    skin,
    shirt,
    forearms: skin,
    hands: skin,
    trousers: 0xb0703c,
    shins: skin,
    shoes: 0xfff6e0,
    gear: { head, chest },
  };
}

/** Bare faces, shorts, and nothing in their hands. */
export const wanderers: readonly Outfit[] = [
  wanderer(0xf5c9a0, 0x6b4226, (mesh) => {
    wear(mesh, dyed).box([0, 0.35, 0], [0.385, 0.13, 0.365], 0.055).box([0, 0.3, -0.23], [0.28, 0.03, 0.16], 0.01);
  }),
  wanderer(0xa8704a, 0x2a1d18, (mesh) => {
    mesh.box([0, 0.35, -0.01], [0.39, 0.14, 0.37], 0.06).ball([0, 0.43, 0.13], 0.11);
  }),
  wanderer(0xe0a878, 0xb9782e, (mesh) => {
    wear(mesh, 0xf7e3a6).rod([0, 0.31, 0], [0, 0.335, 0], 0.33, 0.3, 10).rod([0, 0.33, 0], [0, 0.46, 0], 0.2, 0.17, 10);
    wear(mesh, dyed).rod([0, 0.335, 0], [0, 0.38, 0], 0.207, 0.197, 10);
  }),
];
