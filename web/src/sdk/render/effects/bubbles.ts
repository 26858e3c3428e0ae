/** Clear shells that shine at their rim, for whoever cannot be hurt. */
import { IcosahedronGeometry, ShaderMaterial } from "three";
import { Batch } from "../batch";

const vertexShader = `
varying vec3 vNormal, vToEye, vTint;
void main() {
  mat4 toView = modelViewMatrix * instanceMatrix;
  vec4 seen = toView * vec4(position, 1.0);
  vNormal = mat3(toView) * normal;
  vToEye = -seen.xyz;
  vTint = instanceColor;
  gl_Position = projectionMatrix * seen;
}`;

const fragmentShader = `
varying vec3 vNormal, vToEye, vTint;
void main() {
  vec3 normal = normalize(vNormal);
  float rim = 1.0 - abs(dot(normal, normalize(vToEye)));
  float gleam = smoothstep(0.975, 0.985, dot(normal, vec3(-0.45, 0.66, 0.6)));
  gl_FragColor = vec4(mix(vTint, vec3(1.0), max(gleam, rim * rim * rim)), 0.1 + 0.85 * rim * rim + 0.5 * gleam);
  #include <colorspace_fragment>
}`;

/** A batch of bubbles of radius 1. */
export function bubbles(capacity: number): Batch {
  const material = new ShaderMaterial({ vertexShader, fragmentShader, transparent: true, depthWrite: false });
  const batch = new Batch(new IcosahedronGeometry(1, 4), capacity, "none", material);
  batch.renderOrder = 1;
  return batch;
}
