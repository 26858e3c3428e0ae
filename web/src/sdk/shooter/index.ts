/** For a game in the first person: the cameras, the hands and the HUD. */

export { footActions } from "./actions";
export { addArm, armGeometry } from "./arm";
export { Eye } from "./first-person-camera";
export { addCrosshair } from "./hud/crosshair";
export { Feed } from "./hud/feed";
export { addAmmo, addMatchClock } from "./hud/plates";
export { addRow, type Outcome, outcomeFor, outcomeTitles, resultScreen } from "./hud/results";
export { type PanelContext, ShooterHud } from "./hud/shooter-hud";
export { Outdoors } from "./outdoor-scene";
export { Shoulder } from "./shoulder-camera";
export { Attention, Spectator } from "./spectator-camera";
export { flashColor, Grip, type Hold, hold } from "./viewmodel";
