/** The cores that can be taken. Gold is theirs alone. There are hundreds, so their shaders do all of the work. */
import { Color, Group, PlaneGeometry } from "three";
import { Constant, Core } from "../../../generated/glide";
import type { Records } from "../../../sdk";
import { MeshBuilder } from "../../../sdk/render";
import { type Air, developGlowing, rgb, translucent, vertexColored } from "../world/air";
import { Instances } from "../world/instances";
import { crystal } from "../world/landmarks";

const hue = 0xffcf40;
export const gold: Readonly<Color> = new Color(hue);

const placing = `
// The fourth number of the place is the slot. The story is when the core appeared, and what it is worth.
attribute vec4 place, story;
// The beat runs along a string, which shows the way to fly it.
float beat() { return time * 1.8 - place.w * 0.7; }
vec3 centre() { return place.xyz + vec3(0.0, 0.3 * sin(beat()), 0.0); }
float size() {
  float far = distance(place.xyz, eye);
  float shown = smoothstep(0.0, 0.45, time - story.x) * smoothstep(420.0, 315.0, far);
  return shown * pow(clamp(story.y, 1.0, 9.0), 0.3) * (1.0 + 0.002 * far);
}`;

const crystalShading = {
  vertexShader: `${placing}
varying vec3 vColor;
void main() {
  mat3 spin = mat3(cos(beat()), 0, -sin(beat()), 0, 1, 0, sin(beat()), 0, cos(beat()));
  float lit = 0.5 + 0.5 * dot(spin * normal, normalize(sun + vec3(0, 0.7, 0)));
  vColor = mix(${rgb(0xf59410)}, ${rgb(0xffe27a, 1.4)}, lit * lit + 0.12 * position.y + 0.1);
  gl_Position = projectionMatrix * viewMatrix * vec4(centre() + spin * position * size(), 1.0);
}`,
  fragmentShader: vertexColored,
};

const haloShading = {
  ...translucent,
  vertexShader: `${placing}
varying vec2 vCorner;
void main() {
  vec4 seen = viewMatrix * vec4(centre(), 1.0);
  // It is brought forward, or the crystal would hide its glint.
  seen.xyz += vec3(position.xy * (3.4 + 0.4 * sin(beat())), 0.0) * size() - normalize(seen.xyz) * size();
  vCorner = position.xy;
  gl_Position = projectionMatrix * seen;
}`,
  fragmentShader: `
varying vec2 vCorner;
void main() {
  float halo = max(0.0, 1.0 - length(vCorner)), rays = pow(max(0.0, 1.0 - 60.0 * abs(vCorner.x * vCorner.y)), 2.0);
  float glint = min(1.0, pow(halo, 9.0) * 1.4 + rays * halo * halo * 0.8);
  gl_FragColor = vec4(mix(${rgb(hue, 1.1)}, ${rgb(0xfffbe0, 1.5)}, glint), max(0.55 * halo * halo, glint));
  ${developGlowing("0.2")}
}`,
};

export class Cores extends Group {
  private readonly crystals: Instances;
  private readonly halos: Instances;
  /** When each core appeared, and the frame that last listed it. */
  private readonly born = new Float64Array(Constant.maxCores);
  private readonly listed = new Int32Array(Constant.maxCores);
  private frames = 1;

  constructor(private readonly air: Air) {
    super();
    const names = ["place", "story"];
    const shape = crystal(new MeshBuilder(), 0.85, 2.9, 5).build();
    this.crystals = new Instances(shape, air.material(crystalShading), names, Constant.maxCores);
    this.halos = new Instances(new PlaneGeometry(2, 2), air.material(haloShading), names, Constant.maxCores);
    this.add(this.crystals, this.halos);
  }

  show(poses: Records): void {
    this.frames++;
    this.list(this.crystals, poses);
    this.list(this.halos, poses);
  }

  private list(part: Instances, poses: Records): void {
    part.begin();
    for (let i = 0; i < poses.count; i++) {
      if (poses.kind(i) !== Core.kind) continue;
      const slot = poses.slot(i);
      if ((this.listed[slot] ?? 0) < this.frames - 1) this.born[slot] = this.air.seconds;
      this.listed[slot] = this.frames;
      part.put(poses.get(i, Core.x), poses.get(i, Core.y), poses.get(i, Core.z), slot);
      part.put(this.born[slot] as number, poses.get(i, Core.worth), 0, 0);
    }
  }
}
