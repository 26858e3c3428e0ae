/** The teacher's pages, which no pupil fetches. */
export { Classes } from "./classes";
export { Desk } from "./desk";
export { Projector } from "./projector";
