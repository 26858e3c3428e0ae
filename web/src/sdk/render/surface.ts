/** The one lit material, for geometry from a `MeshBuilder`. */
import {
  type BufferGeometry,
  Mesh,
  MeshLambertMaterial,
  type MeshLambertMaterialParameters,
  type WebGLProgramParametersWithUniforms,
} from "three";

const paint = `
  vColor = vec4(color.rgb, 1.0);
  #ifdef USE_INSTANCING_COLOR
    vColor.rgb *= mix(vec3(1.0), instanceColor, finish.x);
  #endif`;

const glowing = "1.25";

// With no shadow map, light is the same all over a flat face. It is then worked out once a vertex, haze and tone
// mapping included, which leaves almost nothing to do for each pixel.
const vertexLit = `
#include <common>
#include <tonemapping_pars_fragment>
#include <colorspace_pars_fragment>
struct Sun { vec3 direction, color; };
struct Fill { vec3 direction, skyColor, groundColor; };
uniform Sun directionalLights[1];
uniform Fill hemisphereLights[1];
uniform vec3 fogColor;
uniform float fogNear, fogFar;
varying vec4 vColor;
#ifdef USE_MAP
  varying vec2 vMapUv;
#endif
void main() {
  ${paint}
  #include <beginnormal_vertex>
  #include <defaultnormal_vertex>
  #include <begin_vertex>
  #include <project_vertex>
  vec3 facing = normalize(transformedNormal);
  vec3 light = directionalLights[0].color * max(0.0, dot(facing, directionalLights[0].direction));
  float skyward = 0.5 + 0.5 * dot(facing, hemisphereLights[0].direction);
  light += mix(hemisphereLights[0].groundColor, hemisphereLights[0].skyColor, skyward);
  vColor.rgb = NeutralToneMapping(vColor.rgb * mix(light * RECIPROCAL_PI, vec3(${glowing}), finish.y));
  vColor = sRGBTransferOETF(vColor);
  #ifdef USE_FOG
    vColor.rgb = mix(vColor.rgb, fogColor, smoothstep(fogNear, fogFar, -mvPosition.z));
  #endif
  #ifdef USE_MAP
    vMapUv = uv;
  #endif
}`;

const alreadyLit = `
uniform float opacity;
varying vec4 vColor;
#ifdef USE_MAP
  uniform sampler2D map;
  varying vec2 vMapUv;
#endif
void main() {
  gl_FragColor = vec4(vColor.rgb, opacity);
  #ifdef USE_MAP
    gl_FragColor.rgb *= sqrt(texture2D(map, vMapUv).rgb);
  #endif
}`;

/**
 * `Daylight` has none. Its uniform is the one colour that three.js holds as an array, and a setter that has met an array
 * boxes a number for every other colour.
 */
function withoutAmbientLight(fragmentShader: string): string {
  return fragmentShader.replace("#include <lights_pars_begin>", "$&\n#define ambientLightColor vec3(0.0)");
}

/** It is lit by one `Daylight`. */
export class Surface extends MeshLambertMaterial {
  constructor(parameters: MeshLambertMaterialParameters = {}) {
    super({ vertexColors: true, ...parameters });
  }

  override onBeforeCompile(shader: WebGLProgramParametersWithUniforms): void {
    if (shader.shadowMapEnabled) {
      shader.vertexShader = `varying float vGlow;\n${shader.vertexShader}`.replace(
        "#include <color_vertex>",
        `vGlow = finish.y;${paint}`,
      );
      shader.fragmentShader = `varying float vGlow;\n${withoutAmbientLight(shader.fragmentShader)}`.replace(
        "#include <opaque_fragment>",
        `outgoingLight = mix(outgoingLight, diffuseColor.rgb * ${glowing}, vGlow);\n#include <opaque_fragment>`,
      );
    } else {
      shader.vertexShader = vertexLit;
      shader.fragmentShader = alreadyLit;
    }
    shader.vertexShader = `attribute vec3 finish;\n${shader.vertexShader}`;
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
