/** The sky, the sea and the islands. */
import { CircleGeometry, Mesh, PlaneGeometry, type Vector4 } from "three";
import type { Heightfield } from "../../../sdk/render";
import { type Air, develop, rgb } from "./air";
import { chartedDepth } from "./chart";

export const farthest = 14_000;

export function makeSky(air: Air): Mesh {
  const vertexShader = `
varying vec3 vWay;
void main() {
  vWay = vec3(position.x / projectionMatrix[0][0], position.y / projectionMatrix[1][1], -1.0) * mat3(viewMatrix);
  gl_Position = vec4(position.xy, 1.0, 1.0);
}`;
  const fragmentShader = `
varying vec3 vWay;
void main() {
  vec3 way = normalize(vWay);
  vec3 color = skyAlong(way);
  float facing = dot(way, sun);
  if (fine) {
    vec2 overhead = way.xz / (max(way.y, 0.0) + 0.16);
    vec2 bend = texture2D(noise, overhead * 0.04).ra;
    float wisps = texture2D(noise, overhead * vec2(0.05, 0.19) + bend * 0.22 + time * 0.0006).r;
    wisps = smoothstep(0.5, 0.95, wisps) * smoothstep(0.35, 0.7, bend.y) * smoothstep(0.02, 0.25, way.y);
    color = mix(color, mix(${rgb(0xffc2d4)}, ${rgb(0xffe2b8, 1.3)}, facing * 0.5 + 0.5), wisps * 0.7);
    color += (fract(sin(dot(gl_FragCoord.xy, vec2(12.99, 78.23))) * 43758.5) - 0.5) * 0.004;
  }
  color += ${rgb(0xfff0cf, 2.5)} * smoothstep(0.9986, 0.9996, facing);
  gl_FragColor = vec4(color, 1.0);
  ${develop}
}`;
  // It is drawn after all that is solid, and so only where it shows.
  const sky = new Mesh(new PlaneGeometry(2, 2), air.material({ vertexShader, fragmentShader, depthWrite: false }));
  return Object.assign(sky, { frustumCulled: false, renderOrder: 2 });
}

/** Where the player's craft darkens the floor: x and z, a radius and a strength. It tells them their height. */
export type Shadow = Vector4;

const floorShading = `
uniform vec4 shadow;
varying vec3 vAt;
float unshaded() {
  float craft = shadow.w * (1.0 - smoothstep(0.3, 1.0, distance(vAt.xz, shadow.xy) / shadow.z));
  return 1.0 - craft;
}
float unclouded() {
  return fine ? 1.0 - 0.55 * smoothstep(0.56, 0.7, texture2D(noise, vAt.xz * 0.00052 + time * 0.0012).a) : 1.0;
}`;

export function makeSea(air: Air, shadow: Shadow): Mesh {
  const vertexShader = `
varying vec3 vAt;
void main() {
  vAt = position + vec3(eye.x, 0.0, eye.z);
  gl_Position = projectionMatrix * viewMatrix * vec4(vAt, 1.0);
}`;
  const fragmentShader = `${floorShading}
void main() {
  vec4 map = charted(vAt);
  vec3 way = normalize(vAt - eye);
  float depth = map.b * ${chartedDepth}.0, sunlit = unclouded();
  // Shadows end before the chart does, or its edge would draw them out to the horizon.
  sunlit *= max(map.r, smoothstep(0.4, 0.49, length(vAt.xz * chartFrame.zw)));

  vec4 swell = texture2D(noise, vAt.xz * vec2(0.0042, 0.0065) + time * 0.005);
  vec2 slope = swell.gb - 0.5;
  if (fine) slope += texture2D(noise, mat2(0.8, 0.6, -0.6, 0.8) * vAt.xz * 0.026 - time * 0.012).gb - 0.5;
  vec3 normal = normalize(vec3(slope.x, 3.4, slope.y));

  vec3 color = mix(${rgb(0x8df0d8)}, ${rgb(0x14bfc9)}, smoothstep(0.0, 3.5, depth));
  color = mix(color, ${rgb(0x0b5aa6)}, smoothstep(1.5, 15.0, depth + (swell.a - 0.5) * 3.0));
  float surf = sin(depth * 5.0 + time * 1.3 + swell.r * 11.0) * smoothstep(2.2, 0.2, depth);
  float foam = max(smoothstep(0.42, 0.6, surf) * 0.7, smoothstep(0.36, 0.2, depth + slope.x * 0.3));
  color = mix(color, vec3(1.0), foam) * mix(${rgb(0xaebde6)}, ${rgb(0xfff4e4)}, sunlit) * (1.0 + dot(normal.xz, sun.xz));

  vec3 mirrored = reflect(way, normal);
  mirrored.y = abs(mirrored.y);
  float fresnel = 0.03 + 0.62 * pow(1.0 - clamp(dot(-way, normal), 0.0, 1.0), 5.0);
  color = mix(color, skyAlong(mirrored), fresnel * (1.0 - foam));
  float glint = max(dot(mirrored, sun), 0.0);
  color += sunlit * (${rgb(0xffc070, 0.3)} * pow(glint, 40.0) + ${rgb(0xffe0a8, 1.3)} * pow(glint, 420.0));

  vec4 haze = hazeAt(vAt);
  gl_FragColor = vec4(mix(color * unshaded(), haze.rgb, haze.a), 1.0);
  ${develop}
}`;
  const material = air.material({ vertexShader, fragmentShader, uniforms: { shadow: { value: shadow } } });
  const sea = new Mesh(new CircleGeometry(0.8 * farthest, 24).rotateX(-Math.PI / 2), material);
  return Object.assign(sea, { frustumCulled: false, renderOrder: 1 });
}

/** The colour of the grass at a place, which the tufts on it share. */
export const meadow = `
vec3 meadowAt(vec3 at) {
  vec4 patches = textureLod(noise, at.xz * 0.0016, 0.0);
  vec3 color = mix(${rgb(0x3fa070)}, ${rgb(0x9cc45a)}, smoothstep(0.3, 0.68, patches.r));
  return mix(color, ${rgb(0xa98cc8)}, smoothstep(78.0, 112.0, at.y + patches.a * 50.0 - 25.0));
}`;

export function makeLand(air: Air, ground: Heightfield, shadow: Shadow): Mesh {
  const vertexShader = `${meadow}
varying vec3 vAt, vGrass;
varying vec4 vHaze;
varying float vLevel;
void main() {
  vAt = position;
  vLevel = normal.y + (textureLod(noise, position.xz * 0.011, 0.0).a - 0.5) * 0.16;
  vGrass = meadowAt(position);
  vHaze = hazeAt(position);
  gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
}`;
  const fragmentShader = `${floorShading}
varying vec3 vGrass;
varying float vLevel;
varying vec4 vHaze;
void main() {
  vec3 fromEye = vAt - eye;
  vec3 normal = normalize(cross(dFdx(fromEye), dFdy(fromEye)));
  vec4 map = charted(vAt);

  float layer = vAt.y * 0.21 + sin(vAt.x * 0.03) * 0.6 + sin(vAt.z * 0.041) * 0.5;
  float band = smoothstep(-0.2, 0.2, sin(layer * 1.3) + 0.7 * sin(layer * 3.7));
  vec3 rock = mix(${rgb(0x9c7c88)}, ${rgb(0xcdb4aa)}, 0.25 + 0.3 * band + 0.45 * smoothstep(0.0, 110.0, vAt.y));
  // Each facet has a tone of its own, so that a cliff in shade still has its shape.
  rock *= 0.94 + 0.16 * (normal.x - normal.z);
  vec3 sand = mix(${rgb(0xd9bd94)}, ${rgb(0xffe6bc)}, smoothstep(0.2, 0.9, vAt.y));
  vec3 color = mix(sand, vGrass, smoothstep(2.7, 3.1, vAt.y));
  color = mix(rock, color, smoothstep(0.7, 0.73, vLevel));

  // Level ground takes more of the low sun than it should, or the meadows would be dull.
  vec3 lit = lightOn(normalize(normal + sun * 0.34 * normal.y * normal.y), map.r * unclouded(), map.a);
  gl_FragColor = vec4(mix(color * lit * unshaded(), vHaze.rgb, vHaze.a), 1.0);
  ${develop}
}`;
  const dry = (column: number, row: number) =>
    [0, 1, 2, 3].some((corner) => ground.point(column + (corner & 1), row + (corner >> 1)) > 0);
  const material = air.material({ vertexShader, fragmentShader, uniforms: { shadow: { value: shadow } } });
  const geometry = ground.geometry(dry);
  geometry.computeVertexNormals();
  return new Mesh(geometry, material);
}
