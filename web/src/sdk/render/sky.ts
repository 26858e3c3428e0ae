/** A gradient sky with a sun and drifting clouds. */
import {
  BackSide,
  type BufferGeometry,
  Color,
  Float32BufferAttribute,
  Fog,
  Group,
  Mesh,
  MeshBasicMaterial,
  RingGeometry,
  ShaderMaterial,
  SphereGeometry,
  Vector3,
} from "three";
import { Random } from "../random";
import type { Weather } from "./daylight";
import { fullTurn, lerp, smoothstep } from "./easing";
import type { LodGeometry } from "./lod-geometry";
import { MeshBuilder } from "./mesh-builder";

/** How far a camera must see to take in the sky. */
export const viewDistance = 900;

// Both shapes sit round the eye at the far plane. Haze is mixed in after tone mapping, so they skip that too, and
// sky and land meet in one colour.
const vertexShader = `
attribute vec4 tint;
varying vec4 vTint;
void main() {
  vTint = tint;
  gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
}`;

const fragmentShader = `
varying vec4 vTint;
void main() {
  gl_FragColor = vTint;
}`;

export class Sky extends Group {
  /** The haze that belongs to this sky. */
  readonly haze: Fog;
  private readonly clouds = new Mesh(
    cloudBanks(),
    new MeshBasicMaterial({ vertexColors: true, fog: false, toneMapped: false }),
  );

  constructor(weather: Weather) {
    super();
    this.haze = new Fog(weather.horizon, -30, 560);
    this.clouds.material.color.set(weather.cloud ?? 0xffffff);
    this.add(dome(weather), sun(weather), this.clouds);
  }

  drift(seconds: number): void {
    this.clouds.rotation.y = seconds * 0.003;
  }
}

type Tint = [red: number, green: number, blue: number, alpha: number];

function backdrop(geometry: BufferGeometry, tintAt: (vertex: Vector3) => Tint): Mesh<BufferGeometry, ShaderMaterial> {
  const positions = geometry.getAttribute("position");
  const tints = Array.from({ length: positions.count }, (_, i) =>
    tintAt(new Vector3().fromBufferAttribute(positions, i)),
  );
  geometry.setAttribute("tint", new Float32BufferAttribute(tints.flat(), 4));
  const mesh = new Mesh(
    geometry,
    new ShaderMaterial({ vertexShader, fragmentShader, side: BackSide, depthWrite: false }),
  );
  mesh.frustumCulled = false;
  return mesh;
}

function dome({ zenith, horizon }: Weather): Mesh {
  const mesh = backdrop(new SphereGeometry(1, 14, 12, 0, fullTurn, 0, Math.PI * 0.6), ({ y }) => {
    const low = new Color(horizon).convertLinearToSRGB();
    const { r, g, b } = new Color(zenith).convertLinearToSRGB().lerp(low, (1 - Math.max(0, y)) ** 3);
    return [r, g, b, 1];
  });
  // Drawn after the solids, it is shaded only where it shows.
  mesh.renderOrder = 2;
  return mesh;
}

/** A disc in a halo. The rings crowd towards the middle, where the light falls off fastest. */
function sun({ sunward }: Weather): Mesh {
  const disc = new RingGeometry(0, 1, 24, 9);
  const positions = disc.getAttribute("position");
  const radii = [0, 0.045, 0.048, 0.065, 0.09, 0.13, 0.18, 0.25, 0.34, 0.45];
  for (let i = 0; i < positions.count; i++) {
    const at = new Vector3().fromBufferAttribute(positions, i);
    at.setLength(radii[Math.round(at.length() * 9)] ?? 0);
    positions.setXYZ(i, at.x, at.y, 1);
  }
  const mesh = backdrop(disc, ({ x, y }) => {
    const radius = Math.hypot(x, y);
    return radius < 0.046 ? [1, 1, 0.96, 1] : [1, 0.97, 0.85, (1 - radius / 0.45) ** 3.5];
  });
  disc.lookAt(sunward);
  mesh.material.transparent = true;
  mesh.renderOrder = -1;
  return mesh;
}

function cloudBanks() {
  const random = new Random(7);
  const mesh = new MeshBuilder();
  const banks = 15;
  for (let bank = 0; bank < banks; bank++) {
    const at = [0, random.between(95, 230), -random.between(330, 520)] as const;
    const puffs = Math.floor(random.between(3, 6));
    mesh.within({ yaw: (bank / banks) * fullTurn + random.around(0.15) }, () =>
      mesh.within({ at }, () => {
        for (let puff = 0; puff < puffs; puff++) {
          const radius = random.between(14, 19) * (1 + 0.6 * Math.sin(((puff + 0.5) / puffs) * Math.PI));
          const x = (puff - puffs / 2) * 23;
          mesh.ball([x, radius * 0.35, random.around(12)], [radius, radius * 0.55, radius * 0.8], true);
        }
      }),
    );
  }
  return shadeFromBelow(mesh.build());
}

/** Clouds are unlit: each facet is white above and blue below, wherever the wind has taken it. */
function shadeFromBelow(geometry: LodGeometry) {
  const [normals, colors] = [geometry.getAttribute("normal"), geometry.getAttribute("color")];
  for (let i = 0; i < normals.count; i++) {
    const lit = smoothstep(normals.getY(i), -1.2, 0.1);
    colors.setXYZ(i, lerp(0.66, 1, lit), lerp(0.78, 1, lit), lerp(0.94, 1, lit));
  }
  return geometry;
}
