/** The one lit material, for geometry from a `Mould`. */
import {
  type BufferGeometry,
  Mesh,
  MeshLambertMaterial,
  type MeshLambertMaterialParameters,
  type WebGLProgramParametersWithUniforms,
} from "three";

export class Surface extends MeshLambertMaterial {
  constructor(parameters: MeshLambertMaterialParameters = {}) {
    super({ vertexColors: true, ...parameters });
  }

  override onBeforeCompile(shader: WebGLProgramParametersWithUniforms): void {
    shader.vertexShader = `attribute vec3 finish;\nvarying float vGlow;\n${shader.vertexShader}`.replace(
      "#include <color_vertex>",
      `vColor = vec4(color.rgb, 1.0);
      vGlow = finish.y;
      #ifdef USE_INSTANCING_COLOR
        vColor.rgb *= mix(vec3(1.0), instanceColor, finish.x);
      #endif`,
    );
    shader.fragmentShader = `varying float vGlow;\n${shader.fragmentShader}`.replace(
      "#include <opaque_fragment>",
      "outgoingLight = mix(outgoingLight, diffuseColor.rgb * 1.25, vGlow);\n#include <opaque_fragment>",
    );
  }
}

/** How a mesh takes part in the sun's shadows. */
export type Shadows = "none" | "receives" | "casts";

export function setShadows(mesh: Mesh, shadows: Shadows): void {
  mesh.receiveShadow = shadows !== "none";
  mesh.castShadow = shadows === "casts";
}

export function surfaceMesh(geometry: BufferGeometry, shadows: Shadows, material = new Surface()): Mesh {
  const mesh = new Mesh(geometry, material);
  setShadows(mesh, shadows);
  return mesh;
}
