import {
  BoxGeometry,
  DirectionalLight,
  Group,
  LOD,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  PerspectiveCamera,
  Scene,
} from "three";
import { expect, test } from "vitest";
import { DrawOrder } from "./draw-order";

const camera = new PerspectiveCamera();
const [stone, wood] = [new MeshBasicMaterial(), new MeshBasicMaterial()];
const [glass, smoke] = [new MeshBasicMaterial({ transparent: true }), new MeshBasicMaterial({ transparent: true })];

function box(name: string, material: MeshBasicMaterial, distance: number, renderOrder = 0): Mesh {
  return Object.assign(new Mesh(new BoxGeometry(), material), { name, renderOrder }).translateZ(-distance);
}

/** What the renderer is shown, and whether it is asked to sort that. */
function draw(order: DrawOrder) {
  let names: string[] = [];
  const renderer = {
    sortObjects: true,
    render(scene: Object3D) {
      names = scene.children.map(({ name }) => name);
    },
  };
  order.render(renderer, camera);
  return { names, sorts: renderer.sortObjects };
}

test("solids go by material and nearest first, then what is see-through farthest first", () => {
  const scene = new Scene().add(
    box("near glass", glass, 2),
    box("label", glass, 30, 1),
    box("floor", stone, 1, 1),
    box("wood", wood, 1),
    new Group().add(box("far stone", stone, 1), box("far smoke", smoke, 1)).translateZ(-10),
    box("near stone", stone, 5),
    Object.assign(new DirectionalLight(), { name: "sun" }),
  );
  expect(draw(new DrawOrder(scene))).toEqual({
    names: ["sun", "near stone", "far stone", "wood", "floor", "far smoke", "near glass", "label"],
    sorts: false,
  });
});

test("the list follows what is shown, and the scene is left as it was", () => {
  const [near, far] = [box("near", stone, 1), box("far", stone, 2)];
  const group = new Group().add(near, far);
  const scene = new Scene().add(group);
  const order = new DrawOrder(scene);
  expect(draw(order).names).toEqual(["near", "far"]);
  near.translateZ(-5);
  expect(draw(order).names).toEqual(["far", "near"]);
  far.layers.disableAll();
  expect(draw(order).names).toEqual(["near"]);
  group.visible = false;
  expect(draw(order).names).toEqual([]);
  expect(scene.children).toEqual([group]);
});

test.each([
  ["a mesh with children", box("", stone, 1).add(box("", wood, 1))],
  ["a group with an order", Object.assign(new Group(), { renderOrder: 1 })],
  ["levels of detail", new LOD()],
])("three.js sorts a scene that has %s", (_, object) => {
  const scene = new Scene().add(box("glass", glass, 1), Object.assign(object, { name: "other" }));
  expect(draw(new DrawOrder(scene))).toEqual({ names: ["glass", "other"], sorts: true });
});
