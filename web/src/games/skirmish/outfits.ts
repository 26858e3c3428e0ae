/** Who wears what. The two teams differ in outline and in badge as well as in colour. */
import { extrude, type MeshBuilder, type Outfit, wear } from "../../sdk/render";

const dyed = { dyed: 1 };
const webbing = 0x2f3646;
const plate = 0x465066;
const chalk = 0xf2f5fa;

function soldier(addHelmet: (mesh: MeshBuilder) => void, addBadge: (mesh: MeshBuilder, size: number) => void): Outfit {
  const chest = (mesh: MeshBuilder) => {
    wear(mesh, plate).box([0, 0.33, 0], [0.33, 0.34, 0.33], 0.04);
    wear(mesh, webbing).box([0, 0.09, 0], [0.41, 0.07, 0.3]).box([0, 0.55, 0], [0.24, 0.07, 0.24], 0.02);
    for (const x of [-0.11, 0, 0.11]) wear(mesh, 0xb59d6e).box([x, 0.17, -0.175], [0.09, 0.13, 0.06], 0.015);
    wear(mesh, { dyed: 0.7 }).box([0, 0.34, 0.21], [0.3, 0.32, 0.12], 0.035);
    mesh.paint(chalk, { glow: 0.6 });
    mesh.within({ at: [0, 0.38, -0.168], yaw: Math.PI }, () => addBadge(mesh, 0.085));
    mesh.within({ at: [0, 0.34, 0.273] }, () => addBadge(mesh, 0.11));
  };
  return {
    skin: 0xd9a47c,
    shirt: dyed,
    forearms: { dyed: 0.7 },
    hands: webbing,
    trousers: 0x3d4760,
    shins: 0x3d4760,
    shoes: 0x262b38,
    gear: {
      head: addHelmet,
      chest,
      upperArm: (mesh, side) => wear(mesh, dyed).box([side * 0.015, 0, 0], [0.17, 0.14, 0.19], 0.04),
      thigh: (mesh, side) => wear(mesh, { dyed: 0.7 }).box([side * 0.085, -0.17, 0], [0.04, 0.16, 0.13], 0.012),
      shin: (mesh) => wear(mesh, dyed).box([0, -0.02, -0.06], [0.14, 0.15, 0.1], 0.035),
    },
  };
}

/** A round helmet with ear cups and goggles, and a ring for a badge. Those who have no team wear it too. */
export const orbit = soldier(
  (mesh) => {
    wear(mesh, dyed).lathe(
      [0, 0.25, 0.005],
      [
        [0, 0],
        [0.238, 0],
        [0.228, 0.08],
        [0.17, 0.15],
        [0, 0.18],
      ],
      10,
    );
    wear(mesh, { dyed: 0.7 }).box([0, 0.19, 0.1], [0.39, 0.16, 0.2], 0.05);
    wear(mesh, plate).rod([-0.215, 0.17, 0], [0.215, 0.17, 0], 0.075).box([0, 0.07, -0.14], [0.22, 0.11, 0.12], 0.04);
    wear(mesh, chalk).box([0, 0.195, -0.14], [0.34, 0.125, 0.12], 0.035);
    mesh.paint(0x7fe4ff, { glow: 0.9 });
    for (const x of [-0.075, 0.075]) mesh.box([x, 0.195, -0.19], [0.125, 0.08, 0.04], 0.015);
  },
  (mesh, size) => mesh.disc([0, 0, 0], size, size * 0.55, 12),
);

/** A crested helmet with a slit of a visor, and a triangle for a badge. */
export const delta = soldier(
  (mesh) => {
    mesh.within({ yaw: Math.PI / 2 }, () => {
      extrude(wear(mesh, dyed), 0.4, [0.23, 0.25, 0.13, 0.4, -0.13, 0.41, -0.24, 0.08, -0.02, 0.08, 0.02, 0.25], 0.04);
      extrude(wear(mesh, chalk), 0.05, [0.17, 0.35, -0.2, 0.52, -0.16, 0.3]);
      extrude(wear(mesh, plate), 0.26, [0.23, 0.15, 0.02, 0.15, 0.02, 0, 0.17, -0.01], 0.03);
    });
    mesh.paint(0xffe08a, { glow: 1 }).box([0, 0.205, -0.15], [0.32, 0.055, 0.08]);
  },
  (mesh, size) => mesh.face([-size, -size * 0.8, 0], [size, -size * 0.8, 0], [0, size, 0]),
);
