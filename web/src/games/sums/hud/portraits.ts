import type { BufferGeometry, Color } from "three";
import { paintPortrait } from "../../../sdk/render";
import { characterOf } from "../people/characters";
import { bustOf } from "../people/figure";

const busts: BufferGeometry[] = [];

/** Draws a character's head and shoulders, dressed in a player's colour. */
export function paintCharacter(canvas: HTMLCanvasElement, character: number, dye: Readonly<Color>): void {
  busts[character] ??= bustOf(characterOf(character).look);
  paintPortrait(canvas, busts[character], { yaw: Math.PI - 0.25, pitch: 0.08, dye, span: 2.1 });
}
