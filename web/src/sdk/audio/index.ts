/** For a game: sounds, and the type of the mixer that plays them. It brings no three.js with it. */

export { footsteps, ownFootstep } from "./footsteps";
export type { Mixer, Speaker } from "./mixer";
export { click, effect, hertzOf, tune } from "./recipes";
export { type Layer, type Sound, synthesise } from "./synth";
