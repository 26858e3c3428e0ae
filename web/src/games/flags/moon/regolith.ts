/** The ground's material. Its grain and its little craters come from a hash of the place, so nothing repeats. */
import { MeshLambertMaterial, Vector4, type WebGLProgramParametersWithUniforms } from "three";
import { Constant } from "../../../generated/flags";

const shared = `
varying vec3 vPlace, vUp;
varying float vSunlit;`;

const functions = `
uniform vec4 rovers[${Constant.MaxRovers}], beams[${Constant.MaxRovers}];

float fade(float from, float to, float at) {
  return 1.0 - smoothstep(from, to, at);
}

vec3 hash(vec2 cell) {
  uvec3 bits = uvec3(ivec3(cell, 7) + 32768) * uvec3(1597334673u, 3812015801u, 2798796415u);
  uint mixed = bits.x ^ bits.y;
  mixed = (mixed ^ (mixed >> 15)) * 2246822519u;
  return vec3(((mixed ^ (mixed >> 13)) * uvec3(1597334673u, 3812015801u, 2798796415u)) >> 8) / 16777216.0;
}

vec3 mottle(vec2 at) {
  vec2 cell = floor(at), share = smoothstep(0.0, 1.0, at - cell);
  vec3 near = mix(hash(cell), hash(cell + vec2(1, 0)), share.x);
  return mix(near, mix(hash(cell + vec2(0, 1)), hash(cell + 1.0), share.x), share.y) - 0.5;
}

// Some cells hold a crater. This is how it tips the ground, and how much it darkens it.
vec3 pock(vec2 at) {
  vec3 luck = hash(floor(at));
  float radius = 0.07 + 0.26 * luck.z * luck.z;
  vec2 off = (fract(at) - 0.5 - (luck.xy - 0.5) * (1.0 - 3.0 * radius)) / radius;
  float from = length(off), bowl = fade(0.88, 1.0, from), rim = fade(1.0, 1.5, from);
  return vec3(off * mix(0.26 * rim, -0.42, bowl), bowl * 0.14) * step(fract(luck.x * 37.0), 0.42);
}`;

const roughen = `
  float span = length(fwidth(vPlace));
  vec3 up = normalize(vUp);
  float level = smoothstep(0.7, 0.9, up.y);
  #ifdef USE_SHADOWMAP
    vec3 facet = normalize(cross(dFdx(vPlace), dFdy(vPlace)));
    up = normalize(mix(up, facet, 0.45 + 0.5 * fade(0.6, 0.85, facet.y)));
    mat2 askew = mat2(0.8, 0.6, -0.6, 0.8);
    vec3 dents = pock(askew * vPlace.xz / 7.3) * fade(0.5, 2.5, span);
    dents += pock(vPlace.xz * askew / 1.9) * fade(0.1, 0.7, span);
    dents += mottle(askew * vPlace.xz * 0.9) * vec3(0.16, 0.16, 0.1) * fade(0.3, 1.5, span);
    dents += mottle(vPlace.xz * askew * 9.0) * vec3(0.16, 0.16, 0.12) * fade(0.02, 0.16, span);
    up = normalize(up + vec3(dents.x, 0.0, dents.y) * level);
    diffuseColor.rgb *= 1.0 - dents.z * level;
    float stratum = vPlace.y * 0.55 + mottle(vPlace.xz * 0.08).x * 2.0;
    diffuseColor.rgb *= 1.0 + (hash(vec2(floor(stratum), 0.0)).x - 0.5) * 0.6 * fade(0.3, 0.55, facet.y);
  #else
    diffuseColor.rgb *= 1.0 + mottle(vPlace.xz * 0.9).x * 0.2 * level * fade(0.3, 1.5, span);
  #endif
  normal = mat3(viewMatrix) * up;`;

const light = `
  float lamps = 0.0, open = 1.0;
  for (int n = 0; n < ${Constant.MaxRovers}; n++) {
    vec3 off = vPlace - rovers[n].xyz;
    float ahead = dot(off, beams[n].xyz), aside = length(off - ahead * beams[n].xyz);
    float cone = smoothstep(0.0, 0.5, 1.0 - aside / (0.5 + 0.36 * max(ahead, 0.0)));
    lamps += beams[n].w * cone * smoothstep(1.6, 4.0, ahead) * fade(3.0, 30.0, ahead);
    open *= 1.0 - rovers[n].w * fade(1.0, 2.1, length(off * vec3(1.0, 0.2, 1.0)));
  }
  reflectedLight.directDiffuse *= smoothstep(0.25, 0.75, vSunlit) * open;
  reflectedLight.indirectDiffuse += diffuseColor.rgb * vec3(0.7, 0.8, 0.9) * lamps;
  #include <aomap_fragment>`;

export class Regolith extends MeshLambertMaterial {
  /** Where each rover is, and how dark the ground is under it. */
  readonly rovers = Array.from({ length: Constant.MaxRovers }, () => new Vector4(0, 0, 0, 0));
  /** The way that each one's headlights point, and how bright they are. They light only the ground. */
  readonly beams = Array.from({ length: Constant.MaxRovers }, () => new Vector4(0, 0, 1, 0));

  constructor() {
    // Paint and decks lie a hair above the ground, and must win from any distance.
    super({ vertexColors: true, polygonOffset: true, polygonOffsetFactor: 1, polygonOffsetUnits: 2 });
  }

  override onBeforeCompile(shader: WebGLProgramParametersWithUniforms): void {
    Object.assign(shader.uniforms, { rovers: { value: this.rovers }, beams: { value: this.beams } });
    shader.vertexShader = `attribute float sunlit;${shared}\n${shader.vertexShader}`.replace(
      "#include <fog_vertex>",
      "vPlace = position; vUp = normal; vSunlit = sunlit;",
    );
    shader.fragmentShader = `${shared}${functions}\n${shader.fragmentShader}`
      .replace("#include <normal_fragment_maps>", roughen)
      .replace("#include <aomap_fragment>", light);
  }
}
