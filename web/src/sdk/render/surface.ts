/** The one lit material, for geometry from a `MeshBuilder`. */
import {
  type BufferGeometry,
  type MaterialParameters,
  Mesh,
  MeshLambertMaterial,
  type Texture,
  type WebGLProgramParametersWithUniforms,
} from "three";
import { lightingDeclarations, lightingUniforms } from "./lighting";

const common = `
#include <common>
${lightingDeclarations}
varying vec4 vColor;
#ifdef USE_MAP
  varying vec2 vMapUv;
#endif
vec3 shade(vec3 paint, float glow, vec3 facing, float sunlit) {
  vec3 light = sunlight * sunlit * max(0.0, dot(facing, sunward));
  light += mix(bounce, skylight, 0.5 + 0.5 * dot(facing, skyward));
  return paint * mix(light * RECIPROCAL_PI, vec3(1.25), glow);
}
vec3 hazed(vec3 color, float depth) {
  #ifdef USE_FOG
    return mix(color, hazeColor, smoothstep(hazeRange.x, hazeRange.y, depth));
  #else
    return color;
  #endif
}`;

/** Begins a vertex shader. It leaves the paint and its glow in `vColor`, and the normal in the world in `facing`. */
const placeVertex = `
attribute vec3 finish;
void main() {
  vColor = vec4(color.rgb, finish.y);
  #ifdef USE_INSTANCING_COLOR
    vColor.rgb *= mix(vec3(1.0), instanceColor, finish.x);
  #endif
  #ifdef USE_MAP
    vMapUv = uv;
  #endif
  #include <beginnormal_vertex>
  #include <defaultnormal_vertex>
  #include <begin_vertex>
  #include <project_vertex>
  vec3 facing = normalize(transformedNormal * mat3(viewMatrix));`;

const fragmentInputs = `
#ifdef OPAQUE
  const float opacity = 1.0;
#else
  uniform float opacity;
#endif
#ifdef USE_MAP
  uniform sampler2D map;
#endif`;

// With no shadow map, light is the same all over a flat face. It is then worked out once a vertex, haze and tone
// mapping included, which leaves almost nothing to do for each pixel.
const litByVertex = {
  vertexShader: `${common}
#include <tonemapping_pars_fragment>
#include <colorspace_pars_fragment>
${placeVertex}
  vColor.rgb = NeutralToneMapping(shade(vColor.rgb, vColor.a, facing, 1.0));
  vColor.rgb = hazed(sRGBTransferOETF(vColor).rgb, -mvPosition.z);
}`,
  fragmentShader: `${common}
${fragmentInputs}
void main() {
  gl_FragColor = vec4(vColor.rgb, opacity);
  #ifdef USE_MAP
    gl_FragColor.rgb *= sqrt(texture2D(map, vMapUv).rgb);
  #endif
}`,
};

const pixelVaryings = `
varying vec3 vFacing;
varying float vDepth;
varying vec4 vInShadowMap;`;

const litByPixel = {
  vertexShader: `${common}
${pixelVaryings}
uniform mat4 worldToShadow;
${placeVertex}
  #include <worldpos_vertex>
  vFacing = facing;
  vDepth = -mvPosition.z;
  vInShadowMap = worldToShadow * (worldPosition + vec4(facing * shadowFit.x, 0.0));
}`,
  fragmentShader: `${common}
${pixelVaryings}
${fragmentInputs}
#include <shadowmap_pars_fragment>
uniform bool receiveShadow;
void main() {
  vec3 paint = vColor.rgb, facing = normalize(vFacing);
  #ifdef USE_MAP
    paint *= texture2D(map, vMapUv).rgb;
  #endif
  #ifdef DOUBLE_SIDED
    if (!gl_FrontFacing) facing = -facing;
  #endif
  float sunlit = 1.0;
  if (receiveShadow) sunlit = getShadow(directionalShadowMap[0], vec2(1.0), 1.0, shadowFit.y, shadowFit.z, vInShadowMap);
  gl_FragColor = vec4(shade(paint, vColor.a, facing, sunlit), opacity);
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
  gl_FragColor.rgb = hazed(gl_FragColor.rgb, vDepth);
}`,
};

/** It is lit by the scene's one `Daylight`, and by no other light. Its colours are its vertices'. */
export class Surface extends MeshLambertMaterial {
  constructor(parameters: MaterialParameters & { map?: Texture } = {}) {
    super({ vertexColors: true, ...parameters });
  }

  override onBeforeCompile(shader: WebGLProgramParametersWithUniforms): void {
    Object.assign(shader, shader.shadowMapEnabled ? litByPixel : litByVertex);
    Object.assign(shader.uniforms, lightingUniforms);
  }
}

/** A `Surface` with no settings of its own. The stage has all the meshes of a scene share one, so it must not be changed. */
export class PlainSurface extends Surface {}

/** How a mesh takes part in the sun's shadows. */
export type Shadows = "none" | "receives" | "casts";

export function setShadows(mesh: Mesh, shadows: Shadows): void {
  mesh.receiveShadow = shadows !== "none";
  mesh.castShadow = shadows === "casts";
}

export function surfaceMesh(geometry: BufferGeometry, shadows: Shadows, material: Surface = new PlainSurface()): Mesh {
  const mesh = new Mesh(geometry, material);
  setShadows(mesh, shadows);
  return mesh;
}
