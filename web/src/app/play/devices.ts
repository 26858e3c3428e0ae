/** The parts that need three.js, in a chunk of their own so that the front page works before it arrives. */
export { Mixer } from "../../sdk/audio/mixer";
export { Stage } from "../../sdk/render/stage";
