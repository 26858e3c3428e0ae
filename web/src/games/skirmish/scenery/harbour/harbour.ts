/** A container harbour, an hour before sunset. */
import { Vector3 } from "three";
import { Random } from "../../../../sdk";
import { divide, type MeshBuilder, stencil } from "../../../../sdk/render";
import type { Layout, Theme } from "../theme";
import { stain } from "../trim";
import {
  deck,
  dock,
  kerb,
  office,
  pillar,
  rail,
  ramp,
  roof,
  roomWall,
  shedWall,
  stair,
  wall,
  warehouse,
} from "./buildings";
import { barrier, cab, container, crate, rack, shell, tank, trailer } from "./cargo";
import { Paint } from "./palette";
import { addPort } from "./port";
import { bridge, cabin, craneBeam, craneLeg, hull } from "./quay";

/** The depth of the tarred road along the water. */
const quay = 8;

export const harbour: Theme = {
  weather: {
    sunward: new Vector3(-0.72, 0.6, -0.3).normalize(),
    sun: 0xffcf94,
    sunPower: 2.3,
    skyPower: 3.5,
    skylight: 0xc6cff2,
    bounce: 0xd0b8ac,
    zenith: 0x4f7fd0,
    horizon: 0xffd6a8,
    cloud: 0xffdcc4,
  },
  looks: {
    ...{ wall, kerb, shedWall, roomWall, roof, dock, ramp, deck, rail, stair, pillar },
    ...{ container, shell, crate, barrier, cab, trailer, tank, rack },
    ...{ craneLeg, craneBeam, cabin, hull, bridge },
  },
  structures: { shedWall: warehouse, roomWall: office },
  pave,
  surround: addPort,
  dust: 0xcfc8bf,
  birds: 0xffffff,
  chart: "#39445e",
};

function pave(mesh: MeshBuilder, halfX: number, halfZ: number, { markings, rooms }: Layout): void {
  const random = new Random(4);
  for (const { min, max } of rooms) {
    mesh.paint(0x9fb8ae).panel(min[0], -max[2], max[0], -min[2], 0.015).paint(Paint.cream);
    divide(min[0], max[0], 4, (from) => mesh.panel(from, -max[2], from + 0.06, -min[2], 0.018));
  }
  for (const { min, max } of markings) {
    divide(min[0], max[0], 2, (from, to) =>
      mesh.paint(Paint.yellow).panel(from + 0.3, -max[2], to - 0.3, -min[2], 0.012),
    );
  }
  mesh.paint(Paint.cream).panel(-halfX, halfZ - quay - 0.1, halfX, halfZ - quay + 0.1, 0.012);
  for (const side of [-1, 1]) {
    mesh.within({ at: [side * (halfX - 3), 0, 0], roll: (side * Math.PI) / 2 }, () =>
      stencil(mesh.paint(Paint.cream), side < 0 ? "WEST" : "EAST", 0, 0, 0.012, 1.6),
    );
    stencil(mesh.paint(Paint.cream), "SLOW", side * 12, halfZ - 4.6, 0.012, 1);
  }
  mesh.paint(Paint.yellow).disc([0, -5.8, 0.012], 2.3, 2.1, 32);
  stencil(mesh, "V", 0, -5.8, 0.012, 2.2);
  mesh.finely(() => addWear(mesh, halfX, halfZ, random));
  divide(-halfZ, halfZ, 4, (near, far) => {
    const color = far > halfZ - quay ? Paint.asphalt : Paint.concrete;
    const slab = (left: number, right: number) =>
      mesh
        .paint(color)
        .tone(random.between(0.8, 0.94))
        .panel(left + 0.025, near + 0.025, right - 0.025, far - 0.025, 0.003);
    mesh.finely(() => divide(-halfX, halfX, 4, slab));
    mesh.finely(
      () => mesh.paint(color).tone(0.55).panel(-halfX, near, halfX, far, 0),
      () => mesh.paint(color).tone(random.between(0.82, 0.92)).panel(-halfX, near, halfX, far, 0),
    );
  });
}

/** Oil, puddles and drains. */
function addWear(mesh: MeshBuilder, halfX: number, halfZ: number, random: Random): void {
  for (let n = 0; n < 70; n++) {
    const [x, y] = [random.around(halfX - 2), random.around(halfZ - 2)];
    const tarred = y > halfZ - quay;
    if (n % 7 === 0)
      mesh.paint(Paint.steel).disc([x, y, 0.009], 0.45, 0.38, 12).tone(1.6).disc([x, y, 0.009], 0.38, 0, 12);
    else if (n % 7 === 1 && y > -8)
      stain(mesh.paint(0x93a9cc, { glow: 0.3 }), [x, y, 0.009], random.between(0.5, 1.1), random);
    else
      stain(
        mesh.paint(tarred ? Paint.asphalt : Paint.concrete).tone(0.72),
        [x, y, 0.006],
        random.between(0.3, 1),
        random,
      );
  }
}
