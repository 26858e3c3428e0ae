/**
 * A game's front door: what it implements, what it reads of the match, and what it may store. This part brings no
 * three.js with it, so that a game's own entrance can show before that has loaded. `sdk/render`, `sdk/audio`, `sdk/ui`,
 * `sdk/shooter` and `sdk/kit` are the rest. A game imports these six, and nothing else of the page.
 */

export { count, countOf, duration, percent, ratio, whole } from "./counts";
export { writeCsv } from "./csv";
export type { Arrival, EntranceContext, EntranceModule } from "./entrance";
export type { Controls, Frame, Member, Piece, Point, Records } from "./frame";
export * from "./game";
export { matchClock } from "./hud/clock";
export type { Hud, HudMode, Region } from "./hud/hud";
export { prompt } from "./hud/prompt";
export type { PadButton } from "./input/pad-buttons";
export { fadeOut, Notice } from "./notice";
export { Random } from "./random";
export * from "./readouts";
export { saveFile } from "./save-file";
export { figure, usualScores } from "./score-table";
export type { Palette } from "./store/options";
export { type Fields, fieldsOf, type GetStorage, getLocalStorage, Saved } from "./store/saved";
export { SavedStore } from "./store/saved-store";
export { Store } from "./store/store";
