/** What a team's tower wears in its colour. It is dyed as it is drawn, so that it follows the player's palette. */
import type { BufferGeometry } from "three";
import type { Piece } from "../../../sdk";
import { MeshBuilder, type PieceLook } from "../../../sdk/render";
import { addEmblem } from "../emblems";
import { colors } from "./palette";

function looks(team: number): Readonly<Record<string, PieceLook>> {
  return {
    tower(mesh, piece) {
      mesh.onSides(piece, (width, height) => {
        mesh
          .dyed(0.25)
          .panel(-width / 2, height - 0.9, width / 2, height, 0.035)
          .panel(1, height - 14, 7, height, 0.07);
        mesh.within({ at: [4, height - 2.7, 0.1] }, () =>
          addEmblem(mesh.paint(colors.chalk, { glow: 0.6 }), team, 1.7),
        );
      });
      mesh.dyed(0.25).onTop(piece, (width) => {
        for (const x of [-8.4, 8]) mesh.panel(x, 1 - width / 2, x + 0.4, width / 2 - 1, 0.013);
      });
    },
    base: (mesh, piece) =>
      mesh.onTop(piece, (width) => {
        const radius = width / 2;
        mesh.paint(colors.ink).disc([0, 0, 0], radius + 0.5, 0, 32);
        mesh
          .dyed(1)
          .disc([0, 0, 0.008], radius + 0.2, radius - 0.15, 32)
          .disc([0, 0, 0.008], radius + 1.1, radius + 0.95, 32);
        mesh.within({ at: [0, 0, 0.008] }, () => addEmblem(mesh, team, 1));
      }),
    spawn: (mesh, piece) =>
      mesh.dyed(0.6).onTop(piece, (width) => mesh.disc([0, 0, 0], width / 2, width / 2 - 0.12, 6)),
    aerial(mesh, piece) {
      if (Math.abs(piece.min[2]) < 110) return;
      mesh.dyed(0.25).atFoot(piece, (_, height) => mesh.box([0, height * 0.42, 0], [0.9, 2.6, 0.2], 0.04));
    },
  };
}

/** Red has the half where z is above 0. */
export function livery(team: number, pieces: readonly Piece[]): BufferGeometry {
  const [mesh, worn] = [new MeshBuilder(), looks(team)];
  for (const piece of pieces) if (piece.min[2] > 0 === (team === 1)) worn[piece.role]?.(mesh, piece);
  return mesh.build();
}
