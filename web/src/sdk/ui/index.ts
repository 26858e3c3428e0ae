/** For a game: the controls of its menu pages and overlays. */

export { Choices, Key, Section, Toggle } from "./controls";
export { useCanvas, useInput, useStore } from "./hooks";
export { Icon, type IconName } from "./icons";
export { InRegion } from "./in-region";
export { Nameplate } from "./nameplate";
export { TouchFace } from "./touch-face";
