/** Writes three numbers in a row. three.js's `toArray` also serves plain arrays, and so boxes each number. */
import type { Color, TypedArray, Vector3Like } from "three";

export function writeColor(array: TypedArray, at: number, color: Readonly<Color>): void {
  array[at] = color.r;
  array[at + 1] = color.g;
  array[at + 2] = color.b;
}

export function writeVector(array: TypedArray, at: number, vector: Vector3Like): void {
  array[at] = vector.x;
  array[at + 1] = vector.y;
  array[at + 2] = vector.z;
}
