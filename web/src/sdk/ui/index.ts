/** For a game: the controls of its menu pages and overlays. */

export { ChoiceRow, Choices, Key, Section, StopSlider, Toggle } from "./controls";
export { useCanvas, useInput, useStore } from "./hooks";
export { Icon, type IconName } from "./icons";
export { InRegion } from "./in-region";
export { Nameplate } from "./nameplate";
export { TouchFace } from "./touch-face";
