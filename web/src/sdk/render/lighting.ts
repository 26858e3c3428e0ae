/**
 * The light of the scene that is being drawn, as a `Surface` reads it. It is one typed array, which three.js hands
 * straight to WebGL. Its own lights and fog are a dozen uniforms, and it allocates for each at every change of material.
 */
import { Color, type DirectionalLight, Fog, type HemisphereLight, Matrix4, type Scene, Vector3 } from "three";
import { writeColor, writeVector } from "./typed-arrays";

/** Each is a vec3. Directions are unit vectors in the world. */
const Row = {
  sunward: 0,
  sunlight: 1,
  skyward: 2,
  skylight: 3,
  bounce: 4,
  /** The shadow map's bias along the normal, its flat bias, and its blur as a share of its side. */
  shadowFit: 5,
  /** In sRGB, as haze is mixed in last. */
  hazeColor: 6,
  /** Where the haze begins, and where it is whole. */
  hazeRange: 7,
} as const;

const names = Object.entries(Row).map(([name, row]) => `#define ${name} lighting[${row}]`);
const rows = new Float32Array(3 * names.length);

/** Declares each row to a shader, by its name. */
export const lightingDeclarations = [`uniform vec3 lighting[${names.length}];`, ...names].join("\n");
export const lightingUniforms = { lighting: { value: rows }, worldToShadow: { value: new Matrix4() } };

const vector = new Vector3();
const target = new Vector3();
const color = new Color();
/** What the row of `hazeColor` was converted from. */
const linearHaze = new Color(0);

/** Call it once the lights' matrices are up to date. */
export function setLights(sun: DirectionalLight, sky: HemisphereLight): void {
  const { shadow } = sun;
  target.setFromMatrixPosition(sun.target.matrixWorld);
  setVector(Row.sunward, vector.setFromMatrixPosition(sun.matrixWorld).sub(target).normalize());
  setVector(Row.skyward, vector.setFromMatrixPosition(sky.matrixWorld).normalize());
  setColor(Row.sunlight, color.copy(sun.color).multiplyScalar(sun.intensity));
  setColor(Row.skylight, color.copy(sky.color).multiplyScalar(sky.intensity));
  setColor(Row.bounce, color.copy(sky.groundColor).multiplyScalar(sky.intensity));
  setVector(Row.shadowFit, vector.set(shadow.normalBias, shadow.bias, shadow.radius / shadow.mapSize.x));
  lightingUniforms.worldToShadow.value = shadow.matrix;
}

export function setHaze({ fog }: Scene): void {
  if (!(fog instanceof Fog)) return;
  setVector(Row.hazeRange, vector.set(fog.near, fog.far, 0));
  if (!linearHaze.equals(fog.color)) setColor(Row.hazeColor, color.copyLinearToSRGB(linearHaze.copy(fog.color)));
}

function setVector(row: number, value: Vector3): void {
  writeVector(rows, 3 * row, value);
}

function setColor(row: number, value: Color): void {
  writeColor(rows, 3 * row, value);
}
