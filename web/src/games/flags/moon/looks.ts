/** What the moon's looks have in common. */

import type { Piece } from "../../../sdk";
import type { MeshBuilder } from "../../../sdk/render";
import { colors } from "./palette";

/** What a look knows of where its piece stands. */
export interface Site {
  /** Whose base it is part of, or 0. */
  team: number;
  indoors(x: number, z: number): boolean;
}

export type Look = (mesh: MeshBuilder, piece: Piece, site: Site) => void;

export const shining = (mesh: MeshBuilder, color: number = colors.lamp) => mesh.paint(color, { glow: 1 });
