import { describe, expect, it } from "vitest";
import { Pool } from "./pool";

function numbers(capacity: number) {
  let shown: number[] = [];
  const pool = new Pool(
    capacity,
    () => ({ id: 0 }),
    ({ id }) => shown.push(id),
  );
  const advance = (dt: number) => {
    shown = [];
    pool.advance(dt);
    return shown.sort((a, b) => a - b);
  };
  return { pool, advance };
}

describe("a pool", () => {
  it("keeps the newest when it is overrun", () => {
    const { pool, advance } = numbers(3);
    for (let id = 1; id <= 100; id++) pool.take(1).id = id;
    expect(advance(0.1)).toEqual([98, 99, 100]);
  });

  it("shows the briefest thing once, even in a long frame", () => {
    const { pool, advance } = numbers(3);
    pool.take(0.01).id = 1;
    pool.take(0.3).id = 2;
    expect([advance(0.25), advance(0.25), advance(0.25)]).toEqual([[1, 2], [2], []]);
  });
});
