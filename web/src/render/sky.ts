/** A gradient sky with a sun and drifting clouds. */
import { BackSide, Color, Fog, Group, Mesh, MeshBasicMaterial, ShaderMaterial, SphereGeometry } from "three";
import type { Weather } from "./daylight";
import { fullTurn, lerp, smoothstep } from "./easing";
import { Mould } from "./mould";
import { Random } from "./random";

/** How far a camera must see to take in the sky. */
export const viewDistance = 900;

const vertexShader = `
varying vec3 vWay;
void main() {
  vWay = position;
  gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
}`;

// Fog is mixed in after tone mapping, so the sky skips that too and the two meet in one colour.
const fragmentShader = `
uniform vec3 zenith, horizon, sunward;
varying vec3 vWay;
void main() {
  vec3 way = normalize(vWay);
  float low = 1.0 - max(way.y, 0.0);
  vec3 color = mix(zenith, horizon, low * low * low);
  float gap = 1.0 - dot(way, sunward);
  color = mix(color, vec3(1.0, 0.97, 0.85), 0.006 / (0.007 + gap));
  gl_FragColor = vec4(mix(vec3(1.0, 1.0, 0.96), color, smoothstep(0.0009, 0.0012, gap)), 1.0);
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
    const uniforms = {
      zenith: { value: new Color(weather.zenith).convertLinearToSRGB() },
      horizon: { value: new Color(weather.horizon).convertLinearToSRGB() },
      sunward: { value: weather.sunward },
    };
    const material = new ShaderMaterial({ uniforms, vertexShader, fragmentShader, side: BackSide, depthWrite: false });
    const dome = new Mesh(new SphereGeometry(1, 12, 6), material);
    dome.frustumCulled = false;
    // Drawn after the solids, it is shaded only where it shows.
    dome.renderOrder = 1;
    this.add(dome, this.clouds);
  }

  drift(seconds: number): void {
    this.clouds.rotation.y = seconds * 0.003;
  }
}

function cloudBanks() {
  const random = new Random(7);
  const mould = new Mould();
  const banks = 15;
  for (let bank = 0; bank < banks; bank++) {
    const at = [0, random.between(95, 230), -random.between(330, 520)] as const;
    const puffs = Math.floor(random.between(3, 6));
    mould.within({ yaw: (bank / banks) * fullTurn + random.around(0.15) }, () =>
      mould.within({ at }, () => {
        for (let puff = 0; puff < puffs; puff++) {
          const radius = random.between(14, 19) * (1 + 0.6 * Math.sin(((puff + 0.5) / puffs) * Math.PI));
          const x = (puff - puffs / 2) * 23;
          mould.ball([x, radius * 0.35, random.around(12)], [radius, radius * 0.55, radius * 0.8], 1);
        }
      }),
    );
  }
  return shadeFromBelow(mould.build());
}

/** Clouds are unlit: each facet is white above and blue below, wherever the wind has taken it. */
function shadeFromBelow(geometry: ReturnType<Mould["build"]>) {
  const [normals, colors] = [geometry.getAttribute("normal"), geometry.getAttribute("color")];
  for (let i = 0; i < normals.count; i++) {
    const lit = smoothstep(normals.getY(i), -1.2, 0.1);
    colors.setXYZ(i, lerp(0.66, 1, lit), lerp(0.78, 1, lit), lerp(0.94, 1, lit));
  }
  return geometry;
}
