/** The material of `MeshBuilder` geometry: crafts, shards and landmarks. */
import { DoubleSide, type ShaderMaterial } from "three";
import { type Air, vertexColored } from "./air";

const vertexShader = `
attribute vec3 color, finish;
varying vec3 vColor;
void main() {
  mat4 placing = modelMatrix;
  vec3 paint = color;
  #ifdef USE_INSTANCING
    placing *= instanceMatrix;
    paint *= mix(vec3(1.0), instanceColor, finish.x);
  #endif
  vec3 at = (placing * vec4(position, 1.0)).xyz, way = normalize(at - eye);
  vec3 facing = normalize(mat3(placing) * normal);
  facing = faceforward(facing, way, facing);
  vec3 mirrored = reflect(way, facing);
  vec3 lit = paint * (lightOn(facing, 0.8, 1.0) + 0.1) + skyAlong(mirrored) * 0.2 * pow(1.0 + dot(way, facing), 3.0);
  lit += sunlight * 0.4 * pow(max(0.0, dot(mirrored, sun)), 24.0);
  vec4 haze = hazeAt(at);
  vColor = mix(mix(lit, paint * 1.35, finish.y), haze.rgb, haze.a * (1.0 - 0.5 * finish.y));
  gl_Position = projectionMatrix * viewMatrix * vec4(at, 1.0);
}`;

export function paintedMaterial(air: Air): ShaderMaterial {
  return air.material({ vertexShader, fragmentShader: vertexColored, side: DoubleSide });
}
