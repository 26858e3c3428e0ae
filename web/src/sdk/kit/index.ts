/** For a game that is made with Go's `game/kit`: its default view, which a view of its own can build on. */

export { kitGame } from "./game";
export type { KitModule, Look } from "./sheet";
export { KitView, type Sighted } from "./view";
