/** The seven guns. Each has an outline and a colour of its own, so that it is known at a glance. */
import { bore, type GunBuilder, Metal } from "./gun-builder";

/** Lengths are as in `GunBuilder`: centimetres, forward and up. */
export interface Model {
  body(builder: GunBuilder): void;
  /** What the left hand takes out in a reload. */
  magazine(builder: GunBuilder, large: boolean): void;
  /** Where the hand takes hold of it. */
  well: readonly [forward: number, up: number];
  muzzle: number;
  /** Where a sight stands. */
  rail: readonly [forward: number, up: number];
  /** Where the left hand is, and a grip hangs. */
  fore: readonly [forward: number, up: number];
  /** The height of the iron sights over the rail, if they are lower than most. */
  irons?: number;
  /** The height of a scope that is part of the gun. */
  scope?: number;
  /** It is held out in both fists. */
  handgun?: boolean;
}

export const rifle: Model = {
  well: [12, -7],
  muzzle: 57,
  rail: [5, 12.6],
  fore: [28, 4.6],
  body(s) {
    s.paint(Metal.gun).slab(4.8, -7, 6, 17, 6, 17, 11.6, -5, 11.6, -7, 10);
    s.paint(Metal.black).slab(4.4, -6, 6.2, 16, 6.2, 16, 0.2, 8.4, -0.6, 8.4, 3.6, -4, 3.6);
    s.paint(Metal.tan).slab(5.4, 17, 11.6, 40, 11.6, 42.5, 10, 42.5, 6, 40, 4.6, 17, 4.6);
    s.slab(4.4, -14, 10.8, -29, 10.8, -30, -2, -26.5, -2, -21, 4.6, -14, 6);
    s.paint(Metal.black).row(20, 37, 4.2, (at) => s.block(at, at + 2.8, 7.6, 8.9, 5.5));
    s.tube(-15, -6, 1.7).tube(42, 53, 1.05).tube(52, 57, 1.6).block(-31, -29, -2.4, 11, 4.6);
    s.row(53, 56, 1.5, (at) => s.tube(at, at + 0.6, 1.85));
    s.paint(Metal.steel).block(4, 11, 7.6, 9.6, 0.4, 2.3).pin(-1, 5, 0.6, -2.5).block(-7.6, -6, 10.2, 11, 5);
    s.dyed().block(-3, 15, 6.5, 7.2, 4.95).tube(42.4, 44, 1.5);
    s.handle(Metal.tan).rail(-5, 40, 12.6).irons(-3, 38, 12.6);
  },
  magazine(s, large) {
    const drop = large ? 7 : 0;
    s.paint(Metal.gun).slab(
      3,
      9,
      1,
      15.2,
      1,
      15.8,
      -6,
      18 + drop / 2,
      -12.5 - drop,
      12 + drop / 2,
      -14.6 - drop,
      9.6,
      -7,
    );
    s.paint(Metal.tan).at(drop / 2, -drop, () => s.slab(3.6, 11.2, -13.6, 18, -11.2, 18.8, -13, 11.8, -15.6));
  },
};

export const smg: Model = {
  well: [13, -9],
  muzzle: 36,
  rail: [4, 12.6],
  fore: [23, 2.6],
  body(s) {
    s.paint(Metal.arctic).slab(
      5,
      -8,
      4,
      9,
      4,
      9,
      -2.5,
      16.5,
      -2.5,
      20,
      2.6,
      27,
      2.6,
      29,
      6,
      29,
      10,
      27,
      11.6,
      -6,
      11.6,
      -8,
      9.6,
    );
    s.paint(Metal.black).tube(29, 34, 1.1).tube(33, 36, 1.5).block(-2, 13, 8.2, 9.6, 5.15);
    s.row(18, 25, 2.2, (at) => s.slab(5.2, at, 6.4, at + 1, 6.4, at + 2.2, 9.8, at + 1.2, 9.8));
    s.tube(-24, -8, 0.6, 9.6).tube(-24, -8, 0.6, 5.4).slab(3.4, -23, 11, -25.4, 11, -26, 0, -24, 0, -23, 4);
    s.paint(Metal.steel).pin(11, 8.9, 0.7, -4, 0).pin(12.6, 1, 0.7, -2.7);
    s.dyed().slab(5.15, 9.6, 3, 18.6, 3, 20, 5, 9.6, 5).block(-8.4, -7.4, 4.6, 9.2, 3.6);
    s.handle(Metal.black).rail(-5, 26, 12.6).irons(-3, 24, 12.6);
  },
  magazine(s, large) {
    s.paint(Metal.black).slab(2.6, 10.6, -2, 14.8, -2, 15.6, -17, 11.4, -17.3);
    if (large) s.paint(Metal.gun).pin(13.6, -15, 6, -2.4).paint(Metal.steel).pin(13.6, -15, 1.8, -2.7);
    else s.paint(Metal.arctic).block(10.8, 16.2, -18.2, -16.6, 3.2);
  },
};

export const shotgun: Model = {
  well: [12, 1],
  muzzle: 63,
  rail: [6, 11.8],
  fore: [33, 2],
  body(s) {
    s.paint(Metal.gun).slab(4.8, -5, 3.4, 19, 2.6, 19, 11, -1, 11, -5, 9);
    s.paint(Metal.black).tube(19, 62, 1.7).tube(19, 56, 1.45, 4.4).block(52, 54, 3, 9.6, 3.6).tube(60, 63, 2.1);
    s.paint(Metal.steel).tube(21, 46, 2.05, 8.3).block(6, 14, 6.4, 9.2, 0.4, 2.3).tube(56, 57.4, 1.6, 4.4);
    s.paint(Metal.black).row(23, 43, 3, (at) => s.pin(at, 9, 0.55, -2.1));
    s.paint(Metal.wood).slab(5.6, 24, 6.6, 43, 6.6, 44, 4, 42, 1.6, 25, 1.6, 23, 4);
    s.slab(4.2, -5, 9, -12, 7.2, -30, 7.6, -31, -4.6, -27, -4.6, -11, 2.6, -5, 3.6);
    s.paint(0x70401f).row(27, 40, 2.1, (at) => s.block(at, at + 0.7, 1.4, 5.4, 5.75));
    s.paint(Metal.black).slab(4.6, -30, 7.8, -32, 7.8, -33, -4.8, -31, -4.8);
    s.row(2, 12, 2.6, (at) =>
      s
        .dyed()
        .block(at, at + 2, 4, 9, 1.4, -3)
        .paint(Metal.brass)
        .block(at, at + 2, 9, 10.2, 1.4, -3),
    );
    s.handle(Metal.wood).rail(0, 16, 11.8).irons(0, 59, 11.8);
  },
  magazine(s, large) {
    s.paint(0xd9483b).tube(9, 14, 1.05, 2.6).paint(Metal.brass).tube(8, 9, 1.15, 2.6);
    if (large) s.paint(Metal.gun).slab(3.8, 9.4, 3, 17.6, 3, 19, -9, 11, -10.4);
  },
};

export const lmg: Model = {
  well: [15, -6],
  muzzle: 68,
  rail: [4, 14.6],
  fore: [32, 2.6],
  body(s) {
    s.paint(Metal.gun)
      .block(-8, 25, 3.4, 11.4, 6.4)
      .paint(Metal.black)
      .slab(6.8, -4, 11.2, 20, 11.2, 18, 13.6, -2, 13.6);
    s.paint(Metal.olive).slab(7, 25, 9, 42, 9, 44, 6, 41, 2.4, 25, 2.4);
    s.slab(4.8, -8, 10.6, -16, 9.6, -29, 10.6, -30, -3, -24, -3, -19, 3, -8, 4);
    s.paint(Metal.black)
      .tube(25, 64, 1.35)
      .tube(42, 55, 1, 4.6)
      .tube(62, 68, 1.5, bore, 2.3)
      .block(53, 55.4, 3.4, 10, 3);
    s.block(-31.4, -29.4, -3.4, 11, 5).row(27, 39, 2.4, (at) => s.block(at, at + 0.8, 2.2, 7, 7.15));
    s.paint(Metal.steel)
      .tube(26, 46, 2.2, 9)
      .paint(Metal.black)
      .row(28, 44, 3.2, (at) => s.pin(at, 10, 0.6, -2.1));
    for (const side of [-2, 2]) s.paint(Metal.gun).tube(38, 56, 0.6, 1.4, 0.6, side).block(55, 57, 0.4, 4.4, 1, side);
    s.paint(Metal.brass).row(3, 9, 1.45, (up) => s.tube(11, 18, 0.66, up, 0.4, -3.9 - (9 - up) * 0.16));
    s.dyed().block(-6, 8, 5.4, 7, 6.55);
    s.handle(Metal.black).rail(-2, 16, 14.6).irons(-1, 52, 14.6);
  },
  magazine(s, large) {
    const bottom = large ? -15 : -9;
    s.paint(Metal.olive).block(9.4, 22, bottom, 3.2, large ? 14 : 11, -1);
    s.paint(Metal.black).block(9.2, 22.2, 0, 1.4, large ? 14.4 : 11.4, -1);
    s.paint(0xf2d25c).block(13, 18.4, bottom + 3, bottom + 4.6, large ? 14.2 : 11.2, -1);
  },
};

export const sniper: Model = {
  well: [13, -3],
  muzzle: 82,
  rail: [6, 11.6],
  fore: [29, 3],
  scope: 16,
  body(s) {
    s.paint(Metal.slate).slab(5, -7, 7.6, 44, 7.6, 46, 6, 43, 3.4, 19, 2.4, 8.4, 1.4, 8.4, 3.6, -7, 3.6);
    s.slab(4.2, -7, 7.6, -13, 6.6, -15, 8.6, -32, 8.6, -32, -4, -25, -4, -22, 2.4, -7, 3.6);
    s.paint(Metal.black).block(-27, -16, 8.4, 11, 3.8).block(-34, -32, -4.6, 9.4, 4.6).tube(19, 76, 1.45, bore, 1.05);
    s.block(75, 82, 6.4, 9.6, 4.2).row(24, 39, 5, (at) => s.block(at, at + 3.2, 4.8, 6, 5.1));
    s.paint(Metal.steel).tube(-7, 20, 2.1, 8.6).pin(-3, 8.4, 0.55, 0, 6).pin(-3, 8.4, 1.3, 5.4, 7.4);
    s.row(76.4, 80, 2.4, (at) => s.block(at, at + 1.2, 7, 9, 4.3));
    s.paint(Metal.black).tube(-3, 18, 1.7, 16).tube(-10, -3, 2.5, 16, 2.1).tube(18, 24, 1.7, 16, 3).tube(24, 30, 3, 16);
    s.paint(Metal.gun).post(8, 16, 19.6, 1.3).pin(8, 16, 1.3, -3.2);
    for (const at of [1, 14]) s.block(at, at + 2, 10, 15, 2.4).tube(at, at + 2, 2.15, 16);
    s.paint(0x58c8ff, 0.9).tube(30, 30.2, 2.6, 16).tube(-10.15, -10, 2, 16);
    s.dyed().tube(26, 27.4, 3.15, 16).block(-30, -20, 4.4, 5.6, 4.35);
    s.handle(Metal.slate);
  },
  magazine(s, large) {
    s.paint(Metal.black).slab(3.2, 9.4, 2.6, 18, 2.6, 18, large ? -8 : -2, 9.4, large ? -9.4 : -3.4);
  },
};

export const pistol: Model = {
  well: [-2, -9],
  muzzle: 18,
  rail: [1, 10],
  irons: 1.6,
  fore: [0, 1],
  handgun: true,
  body(s) {
    s.paint(Metal.steel).slab(3.3, -4.8, 6.2, 17, 6.2, 17, 9.2, 16, 10, -3.8, 10, -4.8, 9);
    s.paint(Metal.black)
      .slab(3.1, -5.6, 5.4, -3, 4, 15.4, 4, 16.4, 6.3, -5, 6.3)
      .tube(17, 18, 0.9)
      .block(4, 8, 8.6, 10.1, 2.2, 0.6);
    s.paint(Metal.gun).row(-3.4, 0.6, 1, (at) => s.block(at, at + 0.4, 6.6, 9.2, 3.4));
    s.dyed().block(8.6, 15, 6.8, 7.6, 3.4);
    s.handle(Metal.black).irons(-3.2, 15.4, 8.4);
  },
  magazine(s, large) {
    const bottom = large ? -14 : -8;
    s.paint(Metal.gun).slab(2.6, -2, 0, 1.6, 0, bottom / 4 + 2, bottom, bottom / 4 - 2.6, bottom + 0.6);
    s.paint(Metal.steel).block(bottom / 4 - 3, bottom / 4 + 2.6, bottom - 0.6, bottom + 0.6, 3.6);
  },
};

export const revolver: Model = {
  well: [6, 5],
  muzzle: 28,
  rail: [6, 10.6],
  irons: 1.6,
  fore: [0, 1],
  handgun: true,
  body(s) {
    s.paint(Metal.steel).slab(2.8, -3.4, 3, 10.4, 3, 11.4, 5, 11.4, 10.6, 0.6, 10.6, -1, 8, -3.4, 6.4);
    s.tube(11, 28, 1.45)
      .block(11, 27, 4.8, 7.4, 2)
      .block(11, 27.6, 9.8, 10.6, 1.2)
      .row(12, 27, 3.6, (at) => s.block(at, at + 1, 9, 10, 1));
    s.paint(Metal.black).slab(0.9, -1.4, 7.6, 0, 9.4, -3.6, 10.4, -4, 9.6).tube(28, 28.1, 0.9);
    s.dyed().block(13, 24, 5.4, 6.2, 2.1);
    s.handle(Metal.wood).paint(Metal.brass).pin(-0.8, -1.6, 0.8, -1.9).irons(1.4, 26, 9);
  },
  magazine(s, large) {
    const radius = large ? 3.5 : 2.9;
    s.paint(Metal.gun).tube(3, 9.6, radius, 6.7);
    for (let chamber = 0; chamber < 6; chamber++) {
      const [up, right] = [6.7 + Math.sin(chamber * 1.047) * radius * 0.7, Math.cos(chamber * 1.047) * radius * 0.7];
      s.paint(Metal.brass).tube(2.6, 3, 0.62, up, 0.62, right).paint(Metal.black).tube(5.4, 9.7, 0.95, up, 0.95, right);
    }
  },
};

/** What can be fitted to a gun, each about the place that it is fitted at. */
export const fittings = {
  sight(s: GunBuilder, line: number): void {
    s.paint(Metal.black)
      .block(-2.6, 2.6, -0.2, 1.6, 3)
      .block(-1.4, 1.4, 1.4, line - 2.7, 1.8)
      .hoop(-1.4, 1.4, line, 2.8, 0.36);
    s.paint(Metal.gun).pin(0, 0.8, 0.7, -2.1).dyed().hoop(1.4, 1.8, line, 2.85, 0.38);
  },
  grip(s: GunBuilder): void {
    s.paint(Metal.black).block(-3, 3, -1.2, 0.3, 3).post(0, -9.6, -1, 1.7).paint(Metal.gun).post(0, -10.4, -9.2, 2.05);
  },
  suppressor(s: GunBuilder): void {
    s.paint(Metal.black).tube(-2, suppressorLength, 2.3).paint(Metal.gun).tube(-2.4, 0.6, 2.5).tube(11, 12.4, 2.45);
  },
};

export const suppressorLength = 15;
