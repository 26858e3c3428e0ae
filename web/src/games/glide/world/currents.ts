/** Moving air, made visible: wisps and birds that wind up each thermal, and streaks that pass a fast craft. */
import {
  type BufferGeometry,
  DoubleSide,
  type IUniform,
  PlaneGeometry,
  type ShaderMaterial,
  type Vector4,
} from "three";
import type { Piece, Random } from "../../../sdk";
import { fullTurn, MeshBuilder } from "../../../sdk/render";
import { type Air, developGlowing, rgb, translucent, vertexColored } from "./air";
import { Instances } from "./instances";

/** A strip whose vertex shader sets `vAlpha`, and which fades towards its edges and ends. */
const stripShader = `
varying vec2 vStrip;
varying float vAlpha;
void main() {
  vec2 inside = 1.0 - vStrip * vStrip;
  gl_FragColor = vec4(${rgb(0xfff6e8, 1.2)}, vAlpha * inside.x * inside.y);
  ${developGlowing("0.35")}
}`;

const circling = `
attribute vec4 column, orbit;
vec3 around(float angle, float height) {
  return column.xyz + vec3(cos(angle) * orbit.x, height * column.w, -sin(angle) * orbit.x);
}`;

const wispShader = `${circling}
varying vec2 vStrip;
varying float vAlpha;
void main() {
  float height = fract(orbit.z + time * orbit.w / column.w) + position.x * 0.075;
  float angle = orbit.y + height * column.w * 1.9 / orbit.x;
  vec3 at = around(angle, height), toEye = eye - at;
  float far = length(toEye);
  at += normalize(cross(around(angle + 0.05, height + 0.004) - at, toEye)) * position.y * (0.22 + far * 0.0016);
  vStrip = position.xy;
  vAlpha = 0.4 * smoothstep(0.075, 0.2, height) * smoothstep(0.925, 0.7, height) * smoothstep(4.0, 18.0, far) / (1.0 + far * 0.003);
  gl_Position = projectionMatrix * viewMatrix * vec4(at, 1.0);
}`;

const birdShader = `${circling}
varying vec3 vColor;
void main() {
  float angle = orbit.y + time * orbit.w / orbit.x;
  vec3 outward = vec3(cos(angle), 0.35, -sin(angle)), ahead = vec3(-sin(angle), 0.0, -cos(angle));
  float flap = sin(time * 6.0 + orbit.y * 9.0) * smoothstep(0.0, 0.6, sin(time * 0.7 + orbit.y * 5.0));
  vec3 at = around(angle, orbit.z) + outward * position.x - ahead * position.z;
  at.y += position.y + abs(position.x) * flap * 0.5;
  vec4 haze = hazeAt(at);
  vColor = mix(${rgb(0xfff4ea)} * (1.0 - 0.3 * position.x * position.x), haze.rgb, haze.a);
  gl_Position = projectionMatrix * viewMatrix * vec4(at, 1.0);
}`;

/** So many copies of a shape in each thermal. */
function circle(shape: BufferGeometry, look: ShaderMaterial, thermals: readonly Piece[], each: number, random: Random) {
  const copies = new Instances(shape, look, ["column", "orbit"], each * thermals.length);
  for (const { min, max } of thermals) {
    const radius = (max[0] - min[0]) / 2;
    for (let n = 0; n < each; n++) {
      copies.put(min[0] + radius, min[1], min[2] + radius, max[1] - min[1]);
      const height = (n + random.between(0, 1)) / each;
      copies.put(radius * random.between(0.4, 0.85), random.between(0, fullTurn), height, random.between(9, 14));
    }
  }
  return copies;
}

export function makeWisps(air: Air, thermals: readonly Piece[], random: Random): Instances {
  const shading = { ...translucent, vertexShader: wispShader, fragmentShader: stripShader, side: DoubleSide };
  return circle(new PlaneGeometry(2, 2, 12), air.material(shading), thermals, 22, random);
}

export function makeBirds(air: Air, thermals: readonly Piece[], random: Random): Instances {
  const mesh = new MeshBuilder();
  for (const side of [-1, 1]) {
    mesh.face([0, 0, -0.45], [0, 0, 0.5], [0.6 * side, 0.2, -0.25]);
    mesh.face([0, 0, 0.15], [1.4 * side, 0.1, 0.25], [0.6 * side, 0.2, -0.25]);
  }
  const material = air.material({ vertexShader: birdShader, fragmentShader: vertexColored, side: DoubleSide });
  return circle(mesh.build(), material, thermals, 7, random);
}

/** `rush` is the camera's velocity, and how strongly the streaks show. */
export function makeStreaks(air: Air, rush: IUniform<Vector4>, random: Random): Instances {
  const vertexShader = `
uniform vec4 rush;
attribute vec4 mote;
varying vec2 vStrip;
varying float vAlpha;
void main() {
  // Each stands still in the world, in whichever copy of a box is nearest to the camera.
  vec3 offset = (fract(mote.xyz - eye / 70.0) - 0.5) * 70.0;
  float far = length(offset);
  vStrip = position.xy;
  vAlpha = rush.w * mote.w * smoothstep(35.0, 22.0, far) * smoothstep(3.0, 8.0, far);
  offset += rush.xyz * position.x * 0.045 + normalize(cross(rush.xyz + 0.01, offset)) * position.y * 0.035;
  gl_Position = projectionMatrix * viewMatrix * vec4(eye + offset, 1.0);
}`;
  const shading = { ...translucent, vertexShader, fragmentShader: stripShader, side: DoubleSide, uniforms: { rush } };
  const count = 260;
  const streaks = new Instances(new PlaneGeometry(2, 2), air.material(shading), ["mote"], count);
  for (let n = 0; n < count; n++)
    streaks.put(random.around(1), random.around(1), random.around(1), random.between(0.4, 1));
  return streaks;
}
