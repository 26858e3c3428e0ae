/** All that lies beyond the crater's wall: stars, the sun, the Earth and three ranges of mountains, in one call. */
import { Color, IcosahedronGeometry, Mesh, ShaderMaterial, Triangle, Vector3 } from "three";
import { ImprovedNoise } from "three/addons/math/ImprovedNoise.js";
import { type Point, Random } from "../../../sdk";
import { fullTurn, lerp, MeshBuilder, smoothstep } from "../../../sdk/render";
import { colors, weather } from "./palette";

/** So far that no drive shifts it. */
const skyRadius = 1e5;
const earthward = new Vector3(-0.42, 0.37, -0.83).normalize();
const noise = new ImprovedNoise();

// Everything lands on the far plane, where what is added later covers what was added before.
const vertexShader = `
varying vec3 vColor;
void main() {
  vColor = color;
  gl_Position = (projectionMatrix * viewMatrix * vec4(position, 1.0)).xyww;
  gl_Position.z *= 0.999999;
}`;

const fragmentShader = `
varying vec3 vColor;
void main() {
  gl_FragColor = sRGBTransferOETF(vec4(vColor, 1.0));
}`;

export function heavens(): Mesh {
  const sky = new SkyBuilder();
  sky.addHalo(weather.sunward, 0.02, 0.3, 0xffe9c4);
  sky.addHalo(earthward, 0.125, 0.175, 0x2f6fe0);
  sky.addStars();
  sky.facing(weather.sunward, () => sky.mesh.paint(0xffffff).disc([0, 0, 0], 0.03, 0, 32));
  sky.addEarth();
  sky.addRange(2100, 560, 0.5);
  sky.addRange(1450, 350, 0.72);
  sky.addRange(950, 200, 1);
  const material = new ShaderMaterial({ vertexShader, fragmentShader, vertexColors: true, depthWrite: false });
  const mesh = new Mesh(sky.mesh.build(), material);
  mesh.frustumCulled = false;
  // Drawn after the solids, it is shaded only where it shows.
  mesh.renderOrder = 2;
  return mesh;
}

class SkyBuilder {
  readonly mesh = new MeshBuilder((at) => this.fade(at));
  private fade: (at: Vector3) => number = () => 1;

  /** Works on the sky in a direction, in radians, with +Z towards the eye. */
  facing(way: Vector3, add: () => void): void {
    const at = way.clone().multiplyScalar(skyRadius).toArray();
    const scale = [skyRadius, skyRadius, skyRadius] as const;
    this.mesh.within({ at, yaw: Math.atan2(-way.x, -way.z), pitch: Math.asin(way.y), scale }, add);
  }

  addHalo(way: Vector3, inner: number, outer: number, color: number): void {
    const rings = 12;
    const radius = (ring: number) => lerp(inner, outer, (ring / rings) ** 2);
    this.fade = (at) => Math.max(0, (outer - Math.tan(at.angleTo(way))) / (outer - inner)) ** 7;
    this.mesh.paint(color);
    this.facing(way, () => {
      for (let ring = 0; ring < rings; ring++) this.mesh.disc([0, 0, 0], radius(ring + 1), radius(ring), 40);
    });
    this.fade = () => 1;
  }

  /** Half of them crowd into the band of the galaxy. */
  addStars(): void {
    const random = new Random(1969);
    const pole = new Vector3(0.75, 0.45, -0.48).normalize();
    for (let n = 0; n < 4200; n++) {
      const way = new Vector3().setFromSphericalCoords(1, Math.acos(random.around(1)), random.around(Math.PI));
      if (n % 2) way.addScaledVector(pole, -way.dot(pole) * random.between(0.72, 1)).normalize();
      if (way.y < 0.05 || way.angleTo(weather.sunward) < 0.25) continue;
      const brightness = random.between(0, 1) ** (n % 2 ? 14 : 5);
      this.mesh.paint(random.pick([0xffffff, 0xbcd2ff, 0xa9b8ff, 0xffe2bd])).tone(lerp(0.16, 1, brightness));
      this.facing(way, () => this.mesh.disc([0, 0, 0], lerp(0.0013, 0.003, brightness), 0, 4));
    }
  }

  addEarth(): void {
    const corners = new IcosahedronGeometry(1, 22).getAttribute("position");
    const [facet, up] = [new Triangle(), new Vector3()];
    const inSky = (on: Vector3) => on.multiplyScalar(0.125).add(earthward).multiplyScalar(skyRadius).toArray();
    for (let n = 0; n < corners.count; n += 3) {
      facet.setFromAttributeAndIndices(corners, n, n + 1, n + 2).getMidpoint(up);
      if (up.dot(earthward) > 0) continue;
      const day = lerp(0.025, 1, smoothstep(up.dot(weather.sunward), -0.2, 0.45));
      this.mesh.paint(earthColor(up).lerp(new Color(0x7db8ff), (1 + up.dot(earthward)) ** 3 * 0.7)).tone(day);
      this.mesh.face(inSky(facet.a), inSky(facet.b), inSky(facet.c));
    }
  }

  /** Only the slopes that face the crater are made. A farther range is dimmer. */
  addRange(radius: number, height: number, brightness: number): void {
    const [columns, rows] = [150, 6];
    const corner = (column: number, row: number): Point => {
      const random = new Random(column % columns, row, radius);
      const angle = ((column + random.around(0.4)) / columns) * fullTurn;
      const [x, z] = [Math.sin(angle), Math.cos(angle)];
      const crest = 1.2 - Math.abs(noise.noise(x * 4, z * 4, radius + 0.5)) + noise.noise(x * 11, z * 11, 0.5) * 0.2;
      const out = radius + (row - rows) * height * 0.24 + noise.noise(x * 13, z * 13, row * 0.3) * height * 0.3;
      return [x * out, height * crest * ((row + random.around(0.22)) / rows), z * out];
    };
    for (let row = rows - 1; row >= 0; row--) {
      for (let column = 0; column < columns; column++) {
        const [first, last] = [corner(column, row), corner(column + 1, row + 1)];
        this.addSlope(brightness, first, corner(column, row + 1), last);
        this.addSlope(brightness, first, last, corner(column + 1, row));
      }
    }
  }

  private addSlope(brightness: number, a: Point, b: Point, c: Point): void {
    const normal = Triangle.getNormal(new Vector3(...a), new Vector3(...b), new Vector3(...c), new Vector3());
    const lit = new Color(colors.dust).multiplyScalar(Math.max(0, normal.dot(weather.sunward)) * 0.8);
    lit.add(new Color(0x333a58).multiplyScalar(0.4 + normal.y * 0.8));
    this.mesh.paint(lit).tone(brightness).face(a, b, c);
  }
}

function earthColor({ x, y, z }: Vector3): Color {
  const land = noise.noise(x * 1.7 + 4, y * 1.7, z * 1.7) + noise.noise(x * 5, y * 5, z * 5 + 2) * 0.3;
  const cloud = noise.noise(x * 2.6 + y * 2, y * 6 + 9, z * 2.6) + noise.noise(x * 9, y * 9, z * 9) * 0.35;
  const ground = land > 0.34 ? 0xc9b070 : land > 0.1 ? 0x4fa556 : land > 0.02 ? 0x2f95dc : 0x1a5cd0;
  return new Color(ground).lerp(new Color(0xffffff), smoothstep(cloud, 0.16, 0.4));
}
