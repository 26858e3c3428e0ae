/** The four weapons. Each has its grip upright at the origin. A gun points along -Z, and the blade along +Y. */
import { type BufferGeometry, Color, Vector3 } from "three";
import { Card, Constant, Figure as Motion } from "../../../generated/flags";
import { extrude, MeshBuilder, smoothstep } from "../../../sdk/render";
import type { Runner } from "../runners/runner";

export interface Weapon {
  title: string;
  /** What its lights and its shots shine with. */
  light: Readonly<Color>;
  muzzle: Vector3;
  /** Where the left hand holds it, if it does, and where that hand switches it on, if it does. */
  fore?: Vector3;
  button?: Vector3;
  /** Where its battery sits, and the way that it comes out. */
  socket: Vector3;
  outward: Vector3;
  addBody(mesh: MeshBuilder): void;
  /** Adds the battery about the origin. */
  addCell?(mesh: MeshBuilder): void;
}

const [shell, steel, dark, copper, olive] = [0xeef1f7, 0x8792ab, 0x2b3248, 0xe08a45, 0x59667f];
const v = (x: number, y: number, z: number) => new Vector3(x, y, z);

/** A side view, given as forward and up in turn, in centimetres. */
function profile(mesh: MeshBuilder, width: number, ...outline: number[]): void {
  const metres = outline.map((length) => length / 100);
  mesh.within({ yaw: Math.PI / 2 }, () => extrude(mesh, width, metres, Math.min(0.008, width / 4)));
}

const addGrip = (mesh: MeshBuilder) => profile(mesh.paint(dark), 0.04, -4, -7, 1, -7, 3, 5, -2, 5);

const plasma: Weapon = {
  title: "Plasma gun",
  light: new Color(0x52ffa8),
  muzzle: v(0, 0.09, -0.3),
  socket: v(0, -0.085, 0.015),
  outward: v(0, -1, 0.2),
  addBody(mesh) {
    addGrip(mesh);
    profile(mesh.paint(shell), 0.075, -8, 5, 9, 4, 9, 14, -2, 14.5, -8, 11);
    profile(mesh, 0.05, 8, 12.5, 29, 12, 25, 14.5, 8, 15);
    profile(mesh, 0.05, 8, 3, 24, 3.5, 28, 6, 8, 5.5);
    mesh
      .paint(dark)
      .rod([0, 0.09, -0.22], [0, 0.09, -0.27], 0.034, 0.026)
      .box([0, 0.15, 0.02], [0.02, 0.016, 0.07], 0.004);
    for (const z of [-0.11, -0.15, -0.19]) mesh.paint(steel).rod([0, 0.09, z], [0, 0.09, z - 0.012], 0.04);
    mesh.dyed(1).rod([0, 0.09, -0.08], [0, 0.09, -0.285], 0.03, 0.016).box([0, 0.095, -0.01], [0.079, 0.014, 0.11]);
    mesh.rod([0, 0.082, 0.07], [0, 0.082, 0.086], 0.016);
  },
  addCell: (mesh) =>
    mesh.paint(steel).box([0, 0, 0], [0.046, 0.025, 0.06], 0.006).dyed(1).box([0, 0.04, 0], [0.028, 0.07, 0.032]),
};

const katana: Weapon = {
  title: "Katana",
  light: new Color(0xd78bff),
  muzzle: v(0, 0.7, 0.02),
  socket: v(0, 0, 0),
  outward: v(0, 0, 0),
  addBody(mesh) {
    mesh.paint(dark).rod([0, -0.15, 0], [0, 0.07, 0], 0.018);
    for (let n = 0; n < 5; n++) mesh.paint(shell).rod([0, n * 0.04 - 0.14, 0], [0, n * 0.04 - 0.128, 0], 0.02);
    mesh.paint(copper).rod([0, 0.07, 0], [0, 0.084, 0], 0.05).ball([0, -0.155, 0], 0.024);
    profile(mesh.paint(shell), 0.012, -1.6, 8, 0, 8, -0.6, 45, -3.4, 78, -6.4, 92, -5, 78, -2.2, 45);
    profile(mesh.dyed(1), 0.009, 0, 8, 2.2, 8, 1.8, 45, -1, 80, -6.4, 92, -3.4, 78, -0.6, 45);
  },
};

const rail: Weapon = {
  title: "Rail gun",
  light: new Color(0x6fe3ff),
  muzzle: v(0, 0.085, -0.56),
  fore: v(0, -0.02, -0.22),
  button: v(-0.02, 0.2, -0.05),
  socket: v(0, 0.135, -0.05),
  outward: v(-0.2, 1, 0),
  addBody(mesh) {
    addGrip(mesh);
    profile(mesh.paint(olive), 0.08, -8, 4, 20, 3, 22, 12, -4, 13.5, -8, 11);
    profile(mesh.paint(0x8a5a3c), 0.05, -8, 11, -26, 9, -27, -3, -22, -3, -8, 5);
    mesh.paint(dark).rod([0, 0.085, -0.2], [0, 0.085, -0.5], 0.018).box([0, 0, -0.22], [0.035, 0.09, 0.04], 0.008);
    for (let n = 0; n < 4; n++) {
      const [z, radius] = [-0.24 - n * 0.06, 0.056 - n * 0.006];
      mesh.paint(copper).rod([0, 0.085, z], [0, 0.085, z - 0.026], radius, radius, 10);
      mesh.dyed(1).rod([0, 0.085, z - 0.03], [0, 0.085, z - 0.05], radius * 0.62);
    }
    for (const x of [-0.05, 0.05]) {
      mesh
        .paint(shell)
        .rod([x * 0.4, 0.085, -0.45], [x, 0.085, -0.51], 0.009)
        .rod([x, 0.085, -0.51], [x * 0.6, 0.085, -0.58], 0.009, 0.003);
      mesh.dyed(1).rod([x, 0.08, -0.03], [x, 0.08, -0.15], 0.014);
      for (const z of [-0.02, -0.15]) mesh.paint(copper).rod([x, 0.08, z], [x, 0.08, z - 0.014], 0.019);
    }
    mesh.dyed(1).ball([0, 0.085, -0.51], 0.024, true);
  },
  addCell(mesh) {
    mesh.dyed(1).rod([0, 0, 0], [0, 0.06, 0], 0.02);
    mesh.paint(copper).rod([0, -0.005, 0], [0, 0.012, 0], 0.026).rod([0, 0.055, 0], [0, 0.068, 0], 0.026, 0.018);
  },
};

const rifle: Weapon = {
  title: "Laser rifle",
  light: new Color(0xff5a3c),
  muzzle: v(0, 0.08, -0.52),
  fore: v(0, -0.01, -0.26),
  button: v(-0.06, 0.06, -0.14),
  socket: v(0, -0.005, -0.12),
  outward: v(0, -1, 0),
  addBody(mesh) {
    addGrip(mesh);
    profile(mesh.paint(olive), 0.07, -22, 0, -16, 0, -8, 4, 20, 3, 36, 2, 42, 6, 40, 11, -22, 11);
    profile(mesh.paint(shell), 0.078, -6, 10, 38, 9.5, 34, 12.5, 8, 16.5, -2, 17);
    mesh
      .paint(dark)
      .rod([0, 0.08, -0.4], [0, 0.08, -0.51], 0.018, 0.022)
      .box([0, 0.02, -0.27], [0.076, 0.04, 0.14], 0.01);
    for (let n = 0; n < 5; n++) mesh.dyed(1).box([0, 0.07, -0.2 - n * 0.035], [0.074, 0.022, 0.014]);
    mesh.box([0, 0.075, -0.02], [0.074, 0.008, 0.24]).rod([0, 0.08, -0.5], [0, 0.08, -0.515], 0.014);
    mesh.within({ at: [0, 0.137, 0.042], pitch: -0.52 }, () => {
      mesh.paint(dark).box([0, 0, 0], [0.06, 0.062, 0.006]);
      for (const x of [-0.016, 0, 0.016]) mesh.dyed(1).box([x, 0, 0.002], [0.01, 0.04, 0.006]);
    });
  },
  addCell: (mesh) =>
    mesh.paint(dark).box([0, 0, 0], [0.05, 0.09, 0.08], 0.008).dyed(1).box([0, -0.01, 0], [0.054, 0.04, 0.03]),
};

/** By the core's number for each. The first is empty hands. */
export const weapons: readonly (Weapon | undefined)[] = [undefined, plasma, katana, rail, rifle];

const laserLight = new Color(0x5cff5c);

/** What a shot shines with. A rover's lasers are no weapon to hold. */
export function shotLight(weapon: number): Readonly<Color> {
  return weapons[weapon]?.light ?? laserLight;
}

/** A weapon with its battery in. */
export function assemble(weapon: Weapon): BufferGeometry {
  const mesh = new MeshBuilder();
  weapon.addBody(mesh);
  return mesh.within({ at: weapon.socket.toArray() }, () => weapon.addCell?.(mesh)).build();
}

const unlit = new Color(0x1d2436);
const tooHot = new Color(0xff3a1c);

/** The colour of the lights on a runner's weapon, which are dark until it is on and while its battery is out. */
export function lightOf(runner: Runner, into: Color): Color {
  const { hands } = runner;
  const progress = runner.motion(Motion.handsProgress);
  into.copy(weapons[runner.weapon]?.light ?? unlit);
  if (hands === Constant.HandsSwitchingOn) return into.lerp(unlit, 1 - smoothstep(progress, 0.5, 0.75));
  if (hands === Constant.HandsReloading) return into.lerp(unlit, 1 - smoothstep(progress, 0.78, 0.86));
  const overheated = runner.weapon === Constant.WeaponRail && runner.card(Card.overheated);
  return overheated ? into.lerpColors(unlit, tooHot, 0.75 + 0.25 * Math.sin(runner.seconds * 14)) : into;
}
