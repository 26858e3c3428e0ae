/** A walled market town in the desert, at noon. */
import { Vector3 } from "three";
import { type Piece, Random } from "../../../../sdk";
import { addHills, type Country, divide, fullTurn, type MeshBuilder } from "../../../../sdk/render";
import type { Layout, Theme } from "../theme";
import { arch, stain } from "../trim";
import {
  addDome,
  deck,
  dome,
  house,
  lintel,
  pillar,
  rail,
  roof,
  roomWall,
  signboard,
  stair,
  stonework,
  tower,
  wall,
} from "./houses";
import { addFronds, addTrunk, awning, bunting, cart, counter, crate, fountain, fronds, planter, trunk } from "./market";
import { cloths, Paint, plasters } from "./palette";

const desert: Country = { clearing: 80, meadow: 0xe9c58a, leaves: [Paint.leaf], bark: Paint.wood, rock: 0xd39a6c };

export const bazaar: Theme = {
  weather: {
    sunward: new Vector3(0.42, 0.8, 0.43).normalize(),
    sun: 0xfff3dc,
    sunPower: 1.45,
    skyPower: 3.1,
    skylight: 0xcfd8f5,
    bounce: 0xdcc4ac,
    zenith: 0x1f74e0,
    horizon: 0xd8ecf2,
  },
  looks: {
    ...{ wall, house, roomWall, roof, tower, dome, lintel, stair, deck, rail, pillar },
    ...{ terrace: stonework, barrier: stonework },
    ...{ crate, counter, awning, cart, fountain, planter, trunk, fronds },
  },
  structures: { roomWall: signboard, tower: bunting },
  pave,
  surround,
  dust: 0xecd5a8,
  birds: 0x4a4058,
  chart: "#574a48",
};

function pave(mesh: MeshBuilder, halfX: number, halfZ: number, { markings, rooms }: Layout): void {
  const random = new Random(6);
  for (const paved of [...markings, ...rooms]) addTiles(mesh, paved, random);
  mesh.paint(Paint.tile).disc([0, 0, 0.015], 4.7, 4.3, 8).paint(Paint.saffron).disc([0, 0, 0.015], 4.1, 3.95, 8);
  mesh.finely(() => {
    for (let drift = 0; drift < 60; drift++) {
      const [x, y] = [random.around(halfX - 3), random.around(halfZ - 3)];
      stain(mesh.paint(Paint.sand).tone(0.99), [x, y, 0.003], random.between(0.8, 2.2), random);
      for (let cobble = 0; cobble < 14; cobble++) {
        const [left, low] = [
          Math.round((y + random.around(1.6)) * 2) / 2,
          Math.round((x / 1.5 + random.around(1.2)) * 2.5) / 2.5,
        ];
        const [along, tone] = [left * 1.35, 0.8 + 0.1 * Math.sin(left * 91 + low * 57)];
        mesh
          .paint(Paint.stone)
          .tone(tone)
          .panel(along, low, along + 0.6, low + 0.34, 0.006);
      }
    }
  });
  divide(-halfX, halfX, 4, (left, right) =>
    divide(-halfZ, halfZ, 4, (near, far) => {
      mesh.paint(Paint.sand).tone(random.between(0.88, 0.93)).face([left, near, 0], [right, near, 0], [right, far, 0]);
      mesh.paint(Paint.sand).tone(random.between(0.88, 0.93)).face([left, near, 0], [right, far, 0], [left, far, 0]);
    }),
  );
}

function addTiles(mesh: MeshBuilder, { min, max }: Piece, random: Random): void {
  mesh.finely(() =>
    divide(min[0] + 0.3, max[0] - 0.3, 1, (left, right, column) =>
      divide(0.3 - max[2], -0.3 - min[2], 1, (near, far, row) => {
        mesh.paint((column + row) % 2 ? Paint.lime : 0xe5b598).tone(random.between(0.78, 0.88));
        mesh.panel(left + 0.02, near + 0.02, right - 0.02, far - 0.02, 0.012);
      }),
    ),
  );
  mesh.paint(0xc99c7c).panel(min[0], -max[2], max[0], -min[2], 0.009);
}

function surround(mesh: MeshBuilder, halfX: number, halfZ: number): void {
  const random = new Random(8);
  addHills(mesh, desert);
  mesh.paint(desert.meadow).box([0, -0.6, 0], [110, 1, 110]);
  for (let n = 0; n < 46; n++) {
    const angle = (n / 46) * fullTurn;
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    const reach = Math.min(halfX / Math.abs(sin), halfZ / Math.abs(cos)) + (n % 2 ? 11 : random.between(19, 30));
    mesh.within(
      { at: [sin * reach, 0, cos * reach], yaw: (Math.round(angle / (Math.PI / 2)) + 2) * (Math.PI / 2) },
      () => {
        if (n % 2 === 0) return addTownHouse(mesh, random, n % 6 === 0);
        const height = random.between(11, 15);
        addTrunk(mesh, 0.3, height);
        mesh.within({ at: [0, height, 0] }, () => addFronds(mesh, 4, random));
      },
    );
  }
  mesh.within({ at: [0, 0, -halfZ - 46] }, () => addPalace(mesh));
  for (let mesa = 0; mesa < 9; mesa++) {
    const [angle, size] = [mesa * 0.56 - 2.25, random.between(26, 44)];
    const outline = [
      [2, 0],
      [1.25, 1],
      [1.05, 1.15],
      [1, 1.75],
      [0.85, 1.8],
      [0.8, 2.3],
      [0, 2.3],
    ] as const;
    mesh.within(
      {
        at: [Math.sin(angle) * 270, 0, Math.cos(angle) * 270],
        yaw: mesa,
        scale: [size * random.between(0.7, 1.4), size, size],
      },
      () => mesh.paint(desert.rock).lathe([0, 0, 0], outline, 7),
    );
  }
}

function addTownHouse(mesh: MeshBuilder, random: Random, domed: boolean): void {
  const [width, height] = [random.between(7, 11), random.between(11, 17)];
  mesh.paint(random.pick(plasters)).box([0, height / 2, 0], [width, height, width]);
  mesh
    .paint(Paint.lime)
    .box([0, height, 0], [width + 0.3, 0.4, width + 0.3])
    .paint(random.pick(cloths));
  for (const y of [height - 2.8, height - 6])
    divide(-width / 2, width / 2, 2.6, (left, right) =>
      arch(mesh, (left + right) / 2, y, 0.45, y + 1.6, width / 2 + 0.03),
    );
  if (domed) mesh.within({ at: [0, height, 0] }, () => addDome(mesh, width * 0.42, width * 0.62, Paint.lime));
}

function addPalace(mesh: MeshBuilder): void {
  mesh.paint(Paint.lime).box([0, 11, 0], [34, 22, 20]).paint(Paint.tile).box([0, 21, 0], [34.4, 1, 20.4]);
  divide(-15, 15, 5, (left, right) => arch(mesh.paint(Paint.shade).tone(2), (left + right) / 2, 12, 1.5, 19, 10.1));
  mesh.within({ at: [0, 22, 0] }, () => addDome(mesh, 10, 17, Paint.tile));
  for (const x of [-21, 21]) {
    mesh.paint(Paint.lime).rod([x, 0, 8], [x, 36, 8], 2, 1.5).paint(Paint.tile).rod([x, 27, 8], [x, 28.4, 8], 1.8, 2.7);
    mesh.within({ at: [x, 36, 8] }, () => addDome(mesh, 2.3, 4.6, Paint.saffron));
  }
}
