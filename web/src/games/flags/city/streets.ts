/** The city round a map: a grid of streets, parks near by, and towers that rise with the distance. */
import { Box2, type Box3, type BufferGeometry, Vector2 } from "three";
import { Random } from "../../../sdk";
import { divide, lerp, MeshBuilder, smoothstep } from "../../../sdk/render";
import { colors } from "./palette";

/** Streets run along every multiple of `blockSize`. */
export const blockSize = 56;
const halfStreet = 6;
const half = blockSize / 2 - halfStreet;
/** Nothing that looks solid stands within this many metres of the map, which is farther than anyone can leap. */
const leap = 38;
const [detailedWithin, builtWithin, pavedWithin] = [230, 440, 640];
const walls = [0xf4efe6, 0xe6c3ab, 0xc9d6e2, 0xe9dcc0, 0xdfe3ea, 0x9db8d0, 0xb9cfc9] as const;

/** The blocks that the map stands on, which no street crosses. */
export function precinctOf({ min, max }: Box3): Box2 {
  const corner = (x: number, z: number) => new Vector2(x, z).divideScalar(blockSize);
  return new Box2(
    corner(min.x, min.z).floor().multiplyScalar(blockSize),
    corner(max.x, max.z).ceil().multiplyScalar(blockSize),
  );
}

function addSlab(mesh: MeshBuilder, x: number, z: number, halfX: number, halfZ: number, y: number): void {
  mesh.face([x - halfX, y, z + halfZ], [x + halfX, y, z + halfZ], [x + halfX, y, z - halfZ], [x - halfX, y, z - halfZ]);
}

function addTree(mesh: MeshBuilder, x: number, z: number, random: Random): void {
  const height = random.between(4, 7);
  const leaf = random.pick([colors.leaf, 0x4a9c5a, 0x86c45a, 0xf2b3cf]);
  mesh.paint(leaf).ball([x, height, z], height * 0.45);
  mesh.finely(() => {
    for (const side of [-1, 1]) {
      const tip = [x + side * height * 0.33, height * 0.72, z + random.around(1.5)] as const;
      mesh
        .paint(leaf)
        .tone(0.85)
        .ball(tip, height * 0.3)
        .paint(0x7a5a42)
        .rod([x, height * 0.3, z], tip, 0.16, 0.1, 4);
    }
    mesh.rod([x, 0, z], [x, height, z], 0.3, 0.15, 4);
  });
}

function addPark(mesh: MeshBuilder, x: number, z: number, size: number, random: Random): void {
  addSlab(mesh.paint(colors.lawn).tone(random.between(0.85, 1.05)), x, z, size, size, 0.4);
  if (random.between(0, 1) < 0.2) {
    mesh.within({ at: [x, 0.6, z], pitch: -Math.PI / 2 }, () => {
      mesh.paint(0x74c4de, { glow: 0.3 }).disc([0, 0, 0], size * 0.65, 0, 12);
      mesh.paint(colors.chalk).disc([0, 0, 0], size * 0.75, size * 0.65, 12);
    });
    return;
  }
  for (let n = 0; n < 4; n++) addTree(mesh, x + random.around(size - 2), z + random.around(size - 2), random);
}

function addStoreys(mesh: MeshBuilder, size: number, bottom: number, top: number, wall: number, ribbed: boolean): void {
  addSlab(mesh.paint(wall).tone(0.8), 0, 0, size, size, top);
  for (let side = 0; side < 4; side++) {
    mesh.within({ yaw: (side * Math.PI) / 2 }, () => {
      mesh.paint(wall).panel(-size, bottom, size, top, size);
      mesh.paint(colors.glass, { glow: 0.25 }).tone(0.85 + side * 0.1);
      const z = size + 0.25;
      const ribs = () =>
        divide(1 - size, size - 1, 3.6, (from, to) => mesh.panel(from + 0.6, bottom + 2, to - 0.6, top - 2, z));
      const bands = () => divide(bottom + 2, top - 1, 4, (from, to) => mesh.panel(1 - size, from, size - 1, to - 2, z));
      if (ribbed) ribs();
      else mesh.finely(bands, ribs);
    });
  }
}

function addTower(mesh: MeshBuilder, x: number, z: number, size: number, height: number, random: Random): void {
  const [wall, ribbed] = [random.pick(walls), random.between(0, 1) < 0.4];
  mesh.within({ at: [x, 0, z] }, () => {
    const shoulder = height > 50 ? height * random.between(0.6, 0.85) : height;
    addStoreys(mesh, size, 0, shoulder, wall, ribbed);
    if (shoulder < height) addStoreys(mesh, size * 0.68, shoulder, height, wall, ribbed);
    mesh.paint(colors.steel).box([random.around(size * 0.3), height + 1.2, 0], [size * 0.5, 2.4, size * 0.4]);
    if (height > 95) mesh.paint(colors.chalk).rod([0, height, 0], [0, height * 1.22, 0], 1.2, 0.1, 4);
  });
}

/** The dashes down the streets to the block's west and north, and the crossings at their corner. */
function addMarkings(mesh: MeshBuilder, x: number, z: number): void {
  const [west, north] = [x - blockSize / 2, z - blockSize / 2];
  mesh.paint(colors.chalk);
  for (let along = -16; along <= 16; along += 8) {
    addSlab(mesh, west, z + along, 0.18, 1.8, 0.12);
    addSlab(mesh, x + along, north, 1.8, 0.18, 0.12);
  }
  for (let across = -4; across <= 4; across += 2) {
    addSlab(mesh, west + across, north + 8, 0.5, 1.4, 0.12);
    addSlab(mesh, west + 8, north + across, 1.4, 0.5, 0.12);
  }
}

function addBlock(mesh: MeshBuilder, x: number, z: number, map: Box2, paved: boolean): void {
  const random = new Random(x, z);
  const distance = Math.hypot(x, z);
  const tallest = lerp(30, 150, smoothstep(distance, 90, 340));
  const height = () => 12 + tallest * random.between(0.15, 1) ** 2;
  if (!paved) addSlab(mesh.paint(colors.stone), x, z, half, half, 0.2);
  if (distance > detailedWithin) {
    addTower(mesh, x, z, random.between(12, 19), height(), random);
    return;
  }
  mesh.finely(() => addMarkings(mesh, x, z));
  const green = random.between(0, 1) < 0.12;
  for (let lot = 0; lot < 4; lot++) {
    const at = new Vector2(x + (lot % 2 ? 11 : -11), z + (lot < 2 ? 11 : -11));
    const gap = map.distanceToPoint(at) - 10;
    if (gap < 2) continue;
    if (green || gap < leap) addPark(mesh, at.x, at.y, 10, random);
    else addTower(mesh, at.x, at.y, random.between(8, 10), height(), random);
  }
}

export function streets(bounds: Box3): BufferGeometry {
  const mesh = new MeshBuilder();
  const map = new Box2(new Vector2(bounds.min.x, bounds.min.z), new Vector2(bounds.max.x, bounds.max.z));
  const precinct = precinctOf(bounds);
  const [middle, size] = [precinct.getCenter(new Vector2()), precinct.getSize(new Vector2())];
  addSlab(mesh.paint(0x8f97a8), middle.x, middle.y, size.x / 2 - halfStreet, size.y / 2 - halfStreet, 0.25);
  const reach = (Math.ceil(pavedWithin / blockSize) + 0.5) * blockSize;
  for (let x = -reach; x <= reach; x += blockSize) {
    for (let z = -reach; z <= reach; z += blockSize) {
      const distance = Math.hypot(x, z);
      if (distance < pavedWithin) addSlab(mesh.paint(0x5d667c), x, z, blockSize / 2, blockSize / 2, 0);
      if (distance < builtWithin) addBlock(mesh, x, z, map, precinct.containsPoint(new Vector2(x, z)));
    }
  }
  return mesh.build();
}
