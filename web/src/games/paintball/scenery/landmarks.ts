/** What stands beyond each wall, so that a player can tell at a glance which way they face. */
import type { Mesh } from "three";
import type { Point } from "../../../sdk";
import {
  addHills,
  addMountain,
  addRange,
  BatchGroup,
  buildGeometry,
  fullTurn,
  MeshBuilder,
  surfaceMesh,
} from "../../../sdk/render";
import { country, palette } from "../palette";

const millHub: Point = [74, 25, -16];
const wheelHub: Point = [-84, 27, 14];
const towerFoot: Point = [18, -1, 80];
const wheelRadius = 20;
const cabins = 12;

/** Whether a tree here would hide a landmark. */
export function nearLandmark(x: number, z: number): boolean {
  return [millHub, wheelHub, towerFoot].some((at) => Math.hypot(x - at[0] * 0.9, z - at[2] * 0.9) < 17);
}

export class Landmarks extends BatchGroup {
  private readonly sails = turning(millHub, -Math.PI / 2, addSails);
  private readonly wheel = turning(wheelHub, Math.PI / 2, addWheel);
  private readonly cabins = this.batch(buildGeometry(addCabin), cabins);
  private readonly balloons = this.batch(buildGeometry(addBalloon), 3);
  private readonly at = { x: 0, y: 0, z: 0 };

  constructor() {
    super();
    const mesh = new MeshBuilder();
    addHills(mesh, country);
    addRange(mesh, country);
    addMountain(mesh, country, [-75, 0, -310], 160);
    mesh.within({ at: [millHub[0] + 5.5, -1, millHub[2]], yaw: -Math.PI / 2 }, () => addMill(mesh));
    mesh.within({ at: wheelHub, yaw: Math.PI / 2 }, () => addWheelLegs(mesh));
    mesh.within({ at: towerFoot }, () => addTower(mesh));
    this.add(surfaceMesh(mesh.build(), "none"), this.sails, this.wheel);
  }

  animate(seconds: number): void {
    const { at } = this;
    this.sails.rotation.z = seconds * 0.35;
    this.wheel.rotation.z = seconds * 0.06;
    this.begin();
    for (let n = 0; n < cabins; n++) {
      const angle = this.wheel.rotation.z + (n / cabins) * fullTurn;
      at.x = wheelHub[0];
      at.y = wheelHub[1] + Math.sin(angle) * wheelRadius;
      at.z = wheelHub[2] - Math.cos(angle) * wheelRadius;
      this.cabins.place(at, 1);
    }
    for (let n = 0; n < this.balloons.capacity; n++) {
      const angle = 2.5 + n * 2.05 + seconds * 0.004;
      at.x = Math.sin(angle) * (130 + n * 22);
      at.y = 46 + n * 11 + Math.sin(seconds * 0.2 + n) * 2;
      at.z = Math.cos(angle) * (130 + n * 22);
      this.balloons.place(at, 1, n);
    }
  }
}

/** A mesh that spins about its own Z. */
function turning(hub: Point, yaw: number, add: (mesh: MeshBuilder) => void): Mesh {
  const mesh = surfaceMesh(buildGeometry(add), "none");
  mesh.position.set(...hub);
  mesh.rotation.set(0, yaw, 0, "YXZ");
  return mesh;
}

function spokes(mesh: MeshBuilder, count: number, add: (n: number) => void): void {
  for (let n = 0; n < count; n++) mesh.within({ roll: (n / count) * fullTurn }, () => add(n));
}

function addMill(mesh: MeshBuilder): void {
  mesh.paint(palette.cream, { glow: 0.2 }).rod([0, 0, 0], [0, 24, 0], 7, 4.2);
  mesh.paint(palette.navy).rod([0, 12, 0], [0, 13, 0], 7, 7).rod([0, 24, 0], [0, 28, 0], 5, 4.2);
  mesh.rod([0, 28, 0], [0, 31.5, 0], 4.2, 0).box([0, 18, 4.4], [1.6, 2.6, 0.6]);
}

function addSails(mesh: MeshBuilder): void {
  mesh.paint(palette.honey).rod([0, 0, -2], [0, 0, 0.8], 1.1);
  spokes(mesh, 4, () => {
    mesh.paint(palette.honey).box([0, 7.5, 0], [0.5, 15, 0.5]);
    for (let slat = 0; slat < 5; slat++) {
      mesh.paint(slat % 2 === 0 ? palette.yellow : palette.cream, { glow: 0.4 });
      mesh.box([1.9, 4.6 + slat * 2.3, 0], [3.3, 2.1, 0.2]);
    }
  });
}

function addWheel(mesh: MeshBuilder): void {
  const chord = 2 * wheelRadius * Math.tan(Math.PI / 24);
  mesh.paint(palette.yellow).rod([0, 0, -1.5], [0, 0, 2.5], 2.2, 2.2, 12);
  spokes(mesh, 24, (n) => {
    mesh.paint(palette.cream).box([wheelRadius, 0, 0], [0.7, chord, 0.7]);
    if (n % 2 === 0) mesh.box([wheelRadius / 2, 0, 0], [wheelRadius, 0.35, 0.35]);
    mesh.finely(() => mesh.paint(palette.honey).box([wheelRadius * 0.62, 0, 0], [0.55, chord * 0.62, 0.55]));
  });
}

function addWheelLegs(mesh: MeshBuilder): void {
  for (const x of [-11, 11]) mesh.paint(palette.navy).rod([x, -wheelHub[1] - 1, 4], [0, 0, 1.6], 0.9, 0.6, 6);
}

function addCabin(mesh: MeshBuilder): void {
  mesh.paint(palette.yellow).rod([0, -1.2, 0], [0, 0.2, 0], 2, 0.3, 6);
  mesh.finely(() => mesh.paint(palette.navy).rod([0, -2.3, 0], [0, -1.2, 0], 1.4, 1.4, 6));
  mesh.paint(palette.teal).rod([0, -3.7, 0], [0, -2.3, 0], 1.3, 1.8, 6);
}

function addTower(mesh: MeshBuilder): void {
  for (let band = 0; band < 6; band++) {
    mesh.paint(band % 2 === 0 ? palette.navy : palette.cream, { glow: 0.25 });
    mesh.rod([0, band * 5.5, 0], [0, band * 5.5 + 5.5, 0], 5.4 - band * 0.36, 5.04 - band * 0.36, 10);
  }
  mesh.paint(palette.navy).rod([0, 33, 0], [0, 34.4, 0], 3.4, 5, 10).rod([0, 38, 0], [0, 42, 0], 4, 0, 10);
  mesh.paint(palette.yellow, { glow: 1 }).rod([0, 34.4, 0], [0, 38, 0], 2.6, 2.6, 10);
}

function addBalloon(mesh: MeshBuilder): void {
  const outline = [1.2, 3.6, 5.8, 6.6, 6, 3.8, 0].map((radius, n) => [radius, 3 + 13 * Math.sin(n * 0.235)] as const);
  outline.forEach((upper, n) => {
    const lower = outline[n - 1];
    if (!lower) return;
    mesh.paint([palette.teal, palette.yellow, palette.cream][n % 3] ?? palette.cream, { glow: 0.35 });
    mesh.lathe([0, 0, 0], [lower, upper], 10);
  });
  mesh.paint(palette.honey).box([0, 0.5, 0], [1.8, 1.4, 1.8], 0.2);
  for (const x of [-0.8, 0.8]) mesh.paint(palette.navy).box([x, 2.1, 0], [0.15, 2, 0.15]);
}
