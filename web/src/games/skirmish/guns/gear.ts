/** What is not a gun: the knife, the grenades, a mortar's shell and the sentry. */
import type { BufferGeometry } from "three";
import { fullTurn, MeshBuilder } from "../../../sdk/render";
import { GunBuilder, Metal } from "./gun-builder";

const dyed = { dye: 1, glow: 0.4 };

export function knife(): BufferGeometry {
  return GunBuilder.work(new MeshBuilder(), (s) => {
    s.paint(Metal.black).block(-7, 5, -1.6, 1.6, 2.4).paint(Metal.brass).block(5, 6.2, -3, 3, 2.6);
    s.paint(0xe8eef6, 0.35).slab(0.8, 6, -2, 20, -2, 25, -0.8, 29, 2, 22, 1.2, 20, 2, 6, 2);
    s.paint(Metal.gun).block(8, 19, 0.4, 1, 0.9);
  }).build();
}

function grenade(addBody: (mesh: MeshBuilder) => void): BufferGeometry {
  const mesh = new MeshBuilder();
  addBody(mesh);
  mesh.paint(Metal.steel).rod([0, 0.05, 0], [0, 0.105, 0], 0.02).rod([0, 0.1, 0], [0.07, 0, 0], 0.012, 0.009, 4);
  return mesh.build();
}

function canister(body: number, stripe: number): BufferGeometry {
  return grenade((mesh) => {
    mesh.paint(body, { glow: 0.2 }).rod([0, -0.08, 0], [0, 0.07, 0], 0.046).paint(stripe, { glow: 0.5 });
    for (const y of [-0.05, 0.02]) mesh.rod([0, y, 0], [0, y + 0.025, 0], 0.049);
  });
}

export function frag(): BufferGeometry {
  return grenade((mesh) => {
    mesh.paint(Metal.olive, { glow: 0.2 }).ball([0, 0, 0], [0.06, 0.072, 0.06], true);
    mesh.paint(0xf2d25c, { glow: 0.4 }).rod([0, 0.03, 0], [0, 0.042, 0], 0.056, 0.051);
  });
}

export const smokeGrenade = () => canister(0x8a93a3, Metal.arctic);
export const flashGrenade = () => canister(Metal.black, 0xfff3a8);

export function shell(): BufferGeometry {
  return GunBuilder.work(new MeshBuilder(), (s) => {
    s.paint(Metal.olive).tube(0, 12, 4.5, 0).tube(12, 21, 4.5, 0, 1).tube(-12, 0, 1.5, 0, 4.5);
    s.paint(Metal.steel).slab(0.6, -19, 5, -19, -5, -13, -5, -9, 0, -13, 5).paint(0xf2d25c).tube(8, 10, 4.6, 0);
  }).build();
}

/** `height` is that of the barrel. */
export function sentryLegs(height: number): BufferGeometry {
  const mesh = new MeshBuilder().paint(Metal.gun).rod([0, 0.3, 0], [0, height - 0.1, 0], 0.07);
  mesh.paint(0xffffff, dyed).box([0, 0.46, 0], [0.34, 0.3, 0.34], 0.04);
  for (let leg = 0; leg < 3; leg++) {
    mesh.within({ yaw: (leg * fullTurn) / 3 }, () => {
      mesh.paint(Metal.black).rod([0, 0.45, 0.1], [0, 0.3, 0.33], 0.045).rod([0, 0.3, 0.33], [0, 0, 0.37], 0.04);
      mesh.paint(Metal.steel).box([0, 0.02, 0.36], [0.14, 0.04, 0.14]);
    });
  }
  return mesh.build();
}

/** It turns about the origin, and points along -Z. */
export function sentryHead(): BufferGeometry {
  return GunBuilder.work(new MeshBuilder(), (s) => {
    s.paint(Metal.gun).block(-30, 16, -12, 13, 26).paint(Metal.olive).block(-24, 4, -16, 8, 16, 22);
    s.dyed().slab(34, 10, -15, 22, -10, 22, 9, 8, 17, -14, 17, -14, 12, 10, 10);
    for (const [up, right] of [
      [3, 0],
      [-2, 3],
      [-2, -3],
    ] as const)
      s.paint(Metal.black).tube(20, 62, 2, up, 2, right);
    s.paint(Metal.steel).tube(52, 56, 6, 0).paint(0xfff3c4, 1).tube(20, 24, 3.4, 8, 3.4, -11);
  }).build();
}
