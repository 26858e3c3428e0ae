/** For a game in the first person: the eye, the hands, the crosshair and the notices. */

export { type Answer, Answers } from "../render/cue-player";
export { Reader } from "../render/frame-reader";
export { footActions } from "./actions";
export { addArm } from "./arm";
export { Eye } from "./eye";
export { flashColor, Grip, type Hold, hold } from "./grip";
export { addCrosshair } from "./hud/crosshair";
export { fadeOut, Notice, Notices } from "./hud/shooter-hud";
export { Outdoors } from "./outdoors";
export { Shoulder } from "./shoulder";
export { Attention, Spectator } from "./spectator";
