import { Mesh, Raycaster, Vector3 } from "three";
import { expect, test } from "vitest";
import { Heightfield } from "./heightfield";

function square(side: number, values: number[]): Heightfield {
  const heights = btoa(String.fromCharCode(...new Uint8Array(new Float32Array(values).buffer)));
  const half = side - 1;
  const place = { min: [-half, 0, -half], max: [half, 9, half], turns: 0, mover: 0, group: 0 } as const;
  return new Heightfield({
    ...place,
    role: "land",
    shape: "box",
    solid: true,
    ground: { columns: side, rows: side, heights },
  });
}

// The Go package's test has the same cell and the same heights.
test("a cell is cut from its first corner to its last", () => {
  const cell = square(2, [0, 4, 8, 2]);
  const places = [
    [0, 0],
    [0.5, -0.5],
    [-0.5, 0.5],
    [1, 1],
    [50, -50],
  ] as const;
  expect(places.map(([x, z]) => cell.heightAt(x, z))).toEqual([1, 2.5, 4.5, 2, 4]);
});

test("the mesh faces up, and lies at the heights that the heightfield gives", () => {
  const hills = square(
    5,
    Array.from({ length: 25 }, (_, i) => (i * i) % 9),
  );
  const mesh = new Mesh(hills.geometry());
  for (let x = -3.9; x < 4; x += 0.37) {
    for (let z = -3.9; z < 4; z += 0.41) {
      const [hit] = new Raycaster(new Vector3(x, 20, z), new Vector3(0, -1, 0)).intersectObject(mesh);
      expect(hit?.point.y).toBeCloseTo(hills.heightAt(x, z), 6);
    }
  }
});

test("cells can be left out", () => {
  expect(square(3, Array(9).fill(1)).geometry((column) => column === 0).index?.count).toBe(12);
});
