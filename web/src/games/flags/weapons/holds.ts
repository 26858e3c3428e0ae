/** Where the player's own weapon is held. */
import { Constant } from "../../../generated/flags";
import { type Hold, hold } from "../../../sdk/shooter";

/** By the core's number for each weapon. */
export const ready: Readonly<Record<number, Hold>> = {
  [Constant.WeaponPlasma]: hold(0.23, -0.22, -0.6, 0.05, 0.14, 0),
  [Constant.WeaponKatana]: hold(0.34, -0.25, -0.68, -0.8, 0.12, 0.05),
  [Constant.WeaponRail]: hold(0.27, -0.27, -0.64, 0.09, 0.16, 0),
  [Constant.WeaponRifle]: hold(0.26, -0.27, -0.64, 0.08, 0.13, 0),
};

/** Each weapon is turned to show the hand that switches it on. */
export const switchingOn: Readonly<Record<number, Hold>> = {
  [Constant.WeaponPlasma]: hold(0.12, -0.13, -0.48, 0.45, 0.6, -0.35),
  [Constant.WeaponKatana]: hold(0.26, -0.13, -0.62, -0.1, 0, 1.3),
  [Constant.WeaponRail]: hold(0.2, -0.25, -0.68, 0.15, 0.6, 0.3),
  [Constant.WeaponRifle]: hold(0.22, -0.18, -0.66, 0.2, 0.75, -0.2),
};

export const reloading: Readonly<Record<number, Hold>> = {
  [Constant.WeaponPlasma]: hold(0.12, -0.04, -0.55, 0.6, 0.4, -0.6),
  [Constant.WeaponRail]: hold(0.2, -0.24, -0.7, 0.1, 0.5, 0.35),
  [Constant.WeaponRifle]: hold(0.21, -0.12, -0.68, 0.35, 0.45, -0.6),
};

export const lowered = hold(0.26, -0.55, -0.42, -0.9, 0.4, 0);
export const sprinting = hold(0.26, -0.27, -0.6, -0.05, 0.45, 0.1);
export const locked = hold(0.16, -0.14, -0.5, -0.3, 0, 0.7);

/** The top of each cut's wind-up and the end of its stroke. A special has those of the cut that it comes from. */
export const cuts: readonly (readonly [top: Hold, end: Hold])[] = [
  [hold(0.26, -0.02, -0.62, -0.05, 0, 0.15), hold(0.04, -0.3, -0.6, -1.9, 0, 0.2)],
  [hold(-0.12, -0.04, -0.55, -0.1, 0, 0.8), hold(0.36, -0.26, -0.55, -1.7, -0.9, 0.3)],
  [hold(0.3, -0.02, -0.58, -0.2, 0, -0.5), hold(-0.22, -0.26, -0.55, -1.7, 0.9, -0.3)],
  [hold(0.28, -0.18, -0.36, -1.45, 0.18, 0), hold(0.09, -0.12, -0.8, -1.5, 0.08, 0)],
];
