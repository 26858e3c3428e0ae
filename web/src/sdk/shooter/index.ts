/** For a game in the first person: the eye, the hands, the crosshair and the notices. */

export { footActions } from "./actions";
export { type Answer, Answers } from "./answers";
export { addArm } from "./arm";
export { Eye } from "./eye";
export { flashColor, Grip, type Hold, hold } from "./grip";
export { addCrosshair } from "./hud/crosshair";
export { fadeOut, Notice, Notices } from "./hud/notices";
export { Outdoors } from "./outdoors";
export { Reader } from "./reader";
export { Shoulder } from "./shoulder";
export { Attention, Spectator } from "./spectator";
