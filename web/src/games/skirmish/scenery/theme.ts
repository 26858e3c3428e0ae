import type { Piece } from "../../../sdk";
import type { MeshBuilder, PieceLook, Weather } from "../../../sdk/render";

/** The parts of a floor that are paved otherwise. A room is the bounds of its walls. */
export interface Layout {
  markings: readonly Piece[];
  rooms: readonly Piece[];
}

/** All that makes one map look like itself. */
export interface Theme {
  weather: Weather;
  /** By role. A solid piece is drawn within its bounds, but for flat trim, so that what is seen is what collides. */
  looks: Readonly<Record<string, PieceLook>>;
  /** Drawn once for each structure, on the bounds of all its pieces of that role. */
  structures: Readonly<Record<string, PieceLook>>;
  /** Lays the floor, with +Y along -Z. */
  pave(mesh: MeshBuilder, halfX: number, halfZ: number, layout: Layout): void;
  /** What stands beyond the walls. */
  surround(mesh: MeshBuilder, halfX: number, halfZ: number): void;
  /** What a round kicks up, and the birds. */
  dust: number;
  birds: number;
  /** The floor, on the minimap. */
  chart: string;
}
