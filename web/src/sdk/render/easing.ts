/** Smoothing that gives the same motion at any frame rate. */
import { MathUtils } from "three";

export const { clamp, inverseLerp, lerp, smoothstep } = MathUtils;

/**
 * The first value of a field that holds fractions. V8 lays out a field that starts at 0 for integers, and at its first
 * fraction, such as at a match's first death, throws away all the code that it has compiled for the class.
 */
export const zero: number = -0;

export const fullTurn = 2 * Math.PI;

/** Eases towards a value, leaving 1/e of the way after 1/`rate` seconds. It calls nothing, and so is inlined whole. */
export function damp(from: number, to: number, rate: number, dt: number): number {
  return to + (from - to) * Math.exp(-rate * dt);
}

/** The same direction, from -π to π. */
export function wrapAngle(angle: number): number {
  return angle - fullTurn * Math.round(angle / fullTurn);
}

/** As `damp`, the short way round. */
export function dampAngle(from: number, to: number, rate: number, dt: number): number {
  return damp(from, from + wrapAngle(to - from), rate, dt);
}

/** The yaw that faces along a vector: 0 along -Z, growing to the left. */
export function yawOf(x: number, z: number): number {
  return Math.atan2(-x, -z);
}
