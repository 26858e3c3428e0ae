/** For a game in the first person: the cameras, the hands and the HUD. */

export { footActions } from "./actions";
export { addArm, armGeometry } from "./arm";
export { FirstPersonCamera } from "./first-person-camera";
export { addCrosshair } from "./hud/crosshair";
export { Feed } from "./hud/feed";
export { addAmmo, addMatchClock } from "./hud/plates";
export { type PanelContext, ShooterHud } from "./hud/shooter-hud";
export { type Outcome, outcomeFor } from "./outcome";
export { OutdoorScene } from "./outdoor-scene";
export { flashColor, type Hold, hold, Viewmodel } from "./viewmodel";
