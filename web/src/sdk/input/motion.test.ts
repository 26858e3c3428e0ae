import { describe, expect, it } from "vitest";
import { neighbour } from "./neighbour";
import { SpikeFilter } from "./spikes";
import { Stick } from "./stick";
import { Thumbstick } from "./thumbstick";

describe("the spike filter", () => {
  const believed = (samples: number[], fps = 60) => {
    const filter = new SpikeFilter();
    filter.locked();
    return samples.map((dx) => {
      filter.take(dx, 0, 1 / fps);
      return filter.dx;
    });
  };

  it("drops the first sample after a lock", () => {
    expect(believed([40, 3, 4])).toEqual([0, 3, 4]);
  });

  it("drops a jump out of nowhere, and one that jumps back", () => {
    expect(believed([0, 3, 900, 4, Number.NaN, 5, 900, -900, 2])).toEqual([0, 3, 0, 4, 0, 5, 0, 0, 2]);
  });

  it("keeps a flick that builds up, with no delay", () => {
    expect(believed([0, 40, 200, 700, 1200, 300])).toEqual([0, 40, 200, 700, 1200, 300]);
  });

  it("keeps all of a flick that starts at full speed", () => {
    expect(believed([0, 2, 900, 1000, 200])).toEqual([0, 2, 0, 1900, 200]);
  });

  it("keeps a flick that a slow frame has gathered into one sample", () => {
    expect(believed([0, 2, 1500, 2], 10)).toEqual([0, 2, 1500, 2]);
  });
});

describe("a stick", () => {
  const read = (x: number, y: number, curve = 1) => {
    const stick = new Stick();
    stick.read(x, y, { deadZone: 0.2, fullAt: 1, curve });
    return stick;
  };

  it("does nothing inside its dead zone, and starts from nothing at its edge", () => {
    expect(read(0.1, -0.15)).toMatchObject({ x: 0, y: 0 });
    expect(read(Number.NaN, 0)).toMatchObject({ x: 0, y: 0 });
    expect(read(0.208, 0).x).toBeCloseTo(0.01);
  });

  it("keeps its direction, and goes no faster into a corner", () => {
    expect(read(0.1, 0.8).x / read(0.1, 0.8).y).toBeCloseTo(1 / 8);
    expect(read(1, 1).x).toBeCloseTo(Math.SQRT1_2);
  });

  it("is finer near the centre on a curve, and still reaches full", () => {
    expect(read(0.6, 0, 2).x).toBeCloseTo(0.25);
    expect(read(-1, 0, 2).x).toBe(-1);
  });
});

describe("the stick on glass", () => {
  it("is on its rim only when pushed well past the ring and ahead, and does not flicker there", () => {
    const thumb = new Thumbstick(0, 0, 100);
    const onRim = ([x = 0, y = 0]: number[]) => {
      thumb.move(x, y);
      return thumb.onRim;
    };
    const path = [
      [0, -120],
      [0, -140],
      [0, -120],
      [0, -100],
      [150, -30],
      [0, 150],
    ];
    expect(path.map(onRim)).toEqual([false, true, true, false, false, false]);
  });

  it("follows a thumb that wanders, so that the way back stays short", () => {
    const thumb = new Thumbstick(0, 0, 100);
    thumb.move(600, 0);
    thumb.move(330, 0);
    expect(thumb.stick.x).toBe(-1);
  });
});

describe("the next control in a direction", () => {
  const box = (left: number, top: number) => ({ left, top, right: left + 50, bottom: top + 20 });
  const boxes = [box(0, 100), box(100, 30), box(0, 60), box(200, 0)];

  it.each([
    ["Down", 2],
    ["Right", 1],
    ["Up", -1],
    ["Left", -1],
  ] as const)("%s is number %i", (direction, index) => {
    expect(neighbour(box(0, 0), boxes, direction)).toBe(index);
  });
});
