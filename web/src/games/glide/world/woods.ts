/** Trees and grass. They are decoration: a craft flies through them. */
import { Color, DoubleSide, Group } from "three";
import type { Random } from "../../../sdk";
import { fullTurn, type Heightfield, type LodGeometry, MeshBuilder } from "../../../sdk/render";
import { type Air, vertexColored } from "./air";
import type { Species, Tree } from "./chart";
import { Instances } from "./instances";
import { meadow } from "./land";

const groves = 190;
const tufts = 16_000;
const leaves: Record<Species, readonly [number, ...number[]]> = {
  pine: [0x1f7f6c, 0x2a9468, 0x1c6e70],
  blossom: [0xff9ec4, 0xffb8d2, 0xf783b4, 0x7cc24e, 0xffe3ea],
};

/** Whether grass grows at a place: over the beach, and off the cliffs. */
function fertile(ground: Heightfield, x: number, z: number): boolean {
  const height = ground.heightAt(x, z);
  const rise = (dx: number, dz: number) => Math.abs(ground.heightAt(x + dx, z + dz) - height);
  return height > 3.3 && Math.max(rise(2, 0), rise(-2, 0), rise(0, 2), rise(0, -2)) < 1.4;
}

function fertileSpot(ground: Heightfield, random: Random): [x: number, z: number] {
  for (let tries = 0; tries < 200; tries++) {
    const [x, z] = [random.around(ground.minX), random.around(ground.minZ)];
    if (fertile(ground, x, z)) return [x, z];
  }
  return [0, 0];
}

/** Trees in groves of one kind, listed so that any first part of the list is spread over them all. */
export function plantTrees(ground: Heightfield, random: Random): Tree[] {
  const centres = Array.from({ length: groves }, () => {
    const [x, z] = fertileSpot(ground, random);
    const species: Species = random.between(0, 90) < ground.heightAt(x, z) + 22 ? "pine" : "blossom";
    return { x, z, species, color: random.pick(leaves[species]), reach: random.between(12, 34) };
  });
  const trees: Tree[] = [];
  for (let round = 0; round < 16; round++) {
    for (const { species, reach, ...grove } of centres) {
      const [x, z] = [grove.x + random.around(reach), grove.z + random.around(reach)];
      if (round > reach / 2 || !fertile(ground, x, z)) continue;
      const color = new Color(grove.color).offsetHSL(random.around(0.015), 0, random.around(0.04));
      trees.push({ x, y: ground.heightAt(x, z) - 0.3, z, size: random.between(0.7, 1.3), species, color });
    }
  }
  return trees;
}

function shapeOf(species: Species): LodGeometry {
  const mesh = new MeshBuilder(({ y }) => 0.62 + y * 0.06);
  const cone = (radius: number, foot: number, top: number) => mesh.tube([0, 0, 0], radius, foot, 0, top, 6);
  mesh.paint(0x7a4f4a).finely(() => cone(0.5, 0, 6));
  mesh.dyed();
  if (species === "pine") {
    mesh.finely(
      () => cone(2.5, 1.4, 6) && cone(1.9, 3.8, 8.2) && cone(1.3, 6.2, 10.4),
      () => cone(2.8, 0.5, 10),
    );
  } else {
    mesh.finely(
      () => mesh.ball([0, 5.2, 0], [3, 2.3, 3]).ball([1.9, 3.8, 0.9], [2, 1.6, 2]).ball([-1.7, 4, -1.1], [2, 1.5, 2]),
      () => mesh.ball([0, 3.2, 0], 3.3),
    );
  }
  return mesh.build();
}

function tuftShape(random: Random): LodGeometry {
  const mesh = new MeshBuilder(({ y }) => 0.8 + y * 0.5);
  for (let blade = 0; blade < 7; blade++) {
    const height = random.between(0.7, 1.3);
    mesh.within({ at: [random.around(1.6), -0.15, random.around(1.6)], yaw: random.between(0, fullTurn) }, () => {
      mesh.paint(0xffffff).face([-0.16, 0, 0], [0.16, 0, 0], [0, height, 0.25]);
      if (blade < 2) mesh.dyed().face([-0.2, height, 0.1], [0.2, height, 0.1], [0, height + 0.2, 0.45]);
    });
  }
  return mesh.build();
}

const planted = `
attribute vec3 color, finish;
attribute vec4 root, leaf;
varying vec3 vColor;
mat3 turn() { return mat3(cos(leaf.w), 0, -sin(leaf.w), 0, 1, 0, sin(leaf.w), 0, cos(leaf.w)); }
void grow(float size, float sway, vec3 lit) {
  vec3 at = root.xyz + turn() * position * size;
  at.xz += sway * position.y * size * sin(time * 1.6 + root.x * 0.07 + root.z * 0.05);
  vec4 haze = hazeAt(at);
  vColor = mix(lit, haze.rgb, haze.a);
  gl_Position = projectionMatrix * viewMatrix * vec4(at, 1.0);
}`;

const treeShader = `${planted}
void main() {
  float sunlit = charted(root.xyz).g;
  // Leaves let some of the sun through.
  vec3 light = lightOn(turn() * normal, sunlit, 1.0) + sunlight * sunlit * finish.x * 0.16;
  grow(root.w, 0.025, color * mix(vec3(1.0), leaf.rgb, finish.x) * light);
}`;

const tuftShader = `${planted}${meadow}
void main() {
  vec4 map = charted(root.xyz);
  vec3 light = lightOn(normalize(vec3(0, 1, 0) + sun * 0.34), map.r, map.a);
  float size = root.w * smoothstep(190.0, 120.0, distance(root.xyz, eye));
  grow(size, 0.16, color * mix(meadowAt(root.xyz), leaf.rgb, finish.x) * light);
}`;

export class Woods extends Group {
  private readonly stands: { shape: LodGeometry; trees: Instances }[];
  private readonly grass: Instances;

  constructor(air: Air, ground: Heightfield, all: readonly Tree[], random: Random) {
    super();
    const material = air.material({ vertexShader: treeShader, fragmentShader: vertexColored, side: DoubleSide });
    this.stands = (["pine", "blossom"] as const).map((species) => {
      const shape = shapeOf(species);
      const trees = new Instances(shape, material, ["root", "leaf"], all.length);
      for (const tree of all) {
        if (tree.species === species) trees.point(tree, tree.size).tint(tree.color, random.between(0, fullTurn));
      }
      return { shape, trees };
    });

    const blades = air.material({ vertexShader: tuftShader, fragmentShader: vertexColored, side: DoubleSide });
    this.grass = new Instances(tuftShape(random), blades, ["root", "leaf"], tufts);
    const flower = new Color();
    for (let n = 0; n < tufts; n++) {
      const [x, z] = fertileSpot(ground, random);
      flower.set(random.pick([0xffffff, 0xffd9ec, 0xd8c2ff]));
      this.grass.put(x, ground.heightAt(x, z), z, random.between(0.8, 1.3)).tint(flower, random.between(0, fullTurn));
    }
    this.add(this.grass, ...this.stands.map(({ trees }) => trees));
  }

  setDetail(fine: boolean): void {
    this.grass.visible = fine;
    for (const { shape, trees } of this.stands) {
      shape.setDetail(fine);
      trees.thin(fine ? 1 : 0.45);
    }
  }
}
