/** The buttons of the browser's standard gamepad in its order, under their Xbox names. `LS` and `RS` press a stick. */
export const padButtons = [
  "A",
  "B",
  "X",
  "Y",
  "LB",
  "RB",
  "LT",
  "RT",
  "View",
  "Menu",
  "LS",
  "RS",
  "Up",
  "Down",
  "Left",
  "Right",
] as const;

export type PadButton = (typeof padButtons)[number];

const arrows: Partial<Record<PadButton, string>> = { Up: "Pad ↑", Down: "Pad ↓", Left: "Pad ←", Right: "Pad →" };

export function padName(button: PadButton): string {
  return arrows[button] ?? button;
}
