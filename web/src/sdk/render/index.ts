/** For a game: shapes, light, figures and effects. */

export { Batch, white } from "./batch";
export { addHills, addMountain, addRange, addWoods, type Country } from "./countryside";
export { type CueHandlers, CuePlayer } from "./cue-player";
export { Daylight, type Weather } from "./daylight";
export { clamp, damp, dampAngle, fullTurn, inverseLerp, lerp, smoothstep, wrapAngle, yawOf } from "./easing";
export { bubbles } from "./effects/bubbles";
export type { Spray } from "./effects/effects";
export { Glow, Glows } from "./effects/glows";
export { Marks } from "./effects/marks";
export { Age, Pool } from "./effects/pool";
export { type Billow, puff } from "./effects/puffs";
export { Splats } from "./effects/splats";
export { extrude } from "./extrude";
export { fitField, halfHeight } from "./field-of-view";
export { dress, type Outfit, wear } from "./figure/body";
export { Crowd, type Jointed, shadowBlots } from "./figure/crowd";
export { Figure } from "./figure/figure";
export { Gait } from "./figure/gait";
export { Limb } from "./figure/limb";
export { Joint, jointCount, lengths, Skeleton } from "./figure/skeleton";
export { Floor, onFloor } from "./floor";
export { Reader } from "./frame-reader";
export { Lattice } from "./heightfield";
export { InstancedShape } from "./instanced";
export { Labels } from "./labels";
export { Moulded } from "./lod-geometry";
export { buildGeometry, Mould, type PieceLook } from "./mesh-builder";
export { Outlines } from "./outlines";
export {
  atFoot,
  boundsOf,
  confine,
  divide,
  fill,
  footOf,
  groundShade,
  lengthwise,
  onSide,
  onSides,
  onSlope,
  onTop,
  proud,
  sizeOf,
} from "./pieces";
export { paintPortrait } from "./portrait";
export type { Tier } from "./quality";
export { findKind, readPoint } from "./records";
export { Sightlines } from "./sightlines";
export { type Meanings, meanings } from "./signal-colors";
export { type Cell, Sprites } from "./sprites";
export type { Pass } from "./stage";
export { stencil } from "./stencil";
export { type Shadows, Surface, surfaceMesh } from "./surface";
export { Lettering } from "./text-atlas";
