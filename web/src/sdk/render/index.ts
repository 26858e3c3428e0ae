/** For a game: shapes, light, figures and effects. */

export { Batch, white } from "./batch";
export { BatchGroup, SceneLayer } from "./batch-group";
export { addHills, addMountain, addRange, addWoods, type Country } from "./countryside";
export { type CueHandlers, CuePlayer } from "./cue-player";
export { Daylight, type Weather } from "./daylight";
export { clamp, damp, dampAngle, fullTurn, inverseLerp, lerp, smoothstep, wrapAngle, yawOf } from "./easing";
export { bubbles } from "./effects/bubbles";
export type { Spray } from "./effects/effects";
export { Glow, Glows } from "./effects/glows";
export { Marks } from "./effects/marks";
export { Age, Pool } from "./effects/pool";
export { type PuffSpray, puff } from "./effects/puffs";
export { Splats } from "./effects/splats";
export { extrude } from "./extrude";
export { fitField, halfHeight } from "./field-of-view";
export { dress, type Outfit, wear } from "./figure/body";
export { blobShadows, Crowd, type Jointed } from "./figure/crowd";
export { Figure } from "./figure/figure";
export { Gait } from "./figure/gait";
export { Limb } from "./figure/limb";
export { Joint, jointCount, lengths, Skeleton } from "./figure/skeleton";
export { Floor, onFloor } from "./floor";
export { FrameReader } from "./frame-reader";
export { Heightfield } from "./heightfield";
export { InstancedShape } from "./instanced";
export { Labels } from "./labels";
export { LodGeometry } from "./lod-geometry";
export { buildGeometry, MeshBuilder, type PieceLook } from "./mesh-builder";
export { Outlines } from "./outlines";
export {
  boundsOf,
  confine,
  divide,
  footOf,
  groundShade,
  lengthwise,
  proud,
  sizeOf,
} from "./pieces";
export { paintPortrait } from "./portrait";
export type { Tier } from "./quality";
export { findKind, readPoint } from "./records";
export { Sightlines } from "./sightlines";
export { type SignalColors, signalColors } from "./signal-colors";
export { type Cell, Sprites } from "./sprites";
export type { Pass } from "./stage";
export { stencil } from "./stencil";
export { type Shadows, Surface, surfaceMesh } from "./surface";
export { TextAtlas } from "./text-atlas";
