import { Box2, PerspectiveCamera, Vector2, Vector3 } from "three";
import { expect, it, vi } from "vitest";
import { Constant, Flag, Pickup } from "../../../generated/flags";
import { Random, type Records } from "../../../sdk";
import { Labels, type Sprites, white } from "../../../sdk/render";
import type { Reading } from "../reading";
import { Markers } from "./markers";

// A canvas that draws nothing, and whose letters are all of one width.
const pen = new Proxy({}, { get: () => (text: string) => ({ width: text?.length * 24 }) });
vi.stubGlobal("document", { createElement: () => ({ getContext: () => pen }) });
vi.stubGlobal("Path2D", class {});

/** What is handed to the graphics card, as rectangles a metre in front of the eye. Turned sprites are arrowheads. */
function drawn({ geometry }: Sprites, camera: PerspectiveCamera): Box2[] {
  return Array.from({ length: geometry.instanceCount }).flatMap((_, n) => {
    const read = (name: string) => [0, 1, 2, 3].map((part) => geometry.getAttribute(name).getComponent(n, part));
    const [anchor, frame] = [read("anchor"), read("frame")];
    const seen = new Vector3().fromArray(anchor).applyMatrix4(camera.matrixWorldInverse);
    const middle = new Vector2().fromArray(frame).add(seen).divideScalar(-seen.z);
    const size = new Vector2().fromArray(frame, 2).divideScalar(-seen.z);
    return size.x > 0 && seen.z < 0 && anchor[3] === 0
      ? [new Box2().setFromCenterAndSize(middle, size.multiplyScalar(0.99))]
      : [];
  });
}

function scene(aspect: number, yaw: number, spot: () => Vector3) {
  const camera = new PerspectiveCamera(72, aspect);
  camera.rotation.y = yaw;
  camera.updateMatrixWorld();
  const flags = [spot(), spot()].map(({ x, y, z }) => ({
    [Flag.x]: x,
    [Flag.y]: y,
    [Flag.z]: z,
    [Flag.state]: Constant.FlagDropped,
    [Flag.seconds]: 5,
  }));
  const reading = {
    team: 1,
    own: { feet: new Vector3(), card: () => 0 },
    flag: (team: number, field: number) => (flags[team - 1] as Record<number, number>)[field] ?? -1,
    contest: () => 0,
    hud: () => 0,
    isYou: () => false,
    tint: () => white,
  };
  const rack = spot().toArray();
  const get = (_: number, field: number) => (field === Pickup.item ? Constant.WeaponRifle : rack[field]);
  const markers = new Markers(camera, reading as unknown as Reading);
  markers.draw({ count: 1, kind: () => Pickup.kind, get } as unknown as Records);
  const labels = new Labels(16);
  labels.begin();
  for (const name of ["Plasma gun", "Katana", "Rail gun", "Laser rifle", "Wolfgang Amadeus"])
    labels.text(name, spot(), 3, 0.7);
  labels.declutter(camera, markers.layout);
  return { markers: markers.children.flatMap((part) => drawn(part as Sprites, camera)), names: drawn(labels, camera) };
}

it.each([16 / 9, 390 / 664])("shows every marker, and no label over another, in a picture of aspect %f", (aspect) => {
  const random = new Random(1, 2);
  const spot = () => new Vector3(random.around(4), random.around(1) - 3, random.around(6) - 20);
  let names = 0;
  for (let turn = 0; turn < 200; turn++) {
    const shown = scene(aspect, (turn / 200) * 2 * Math.PI, spot);
    // Two flags with a word and a countdown each, and the weapons with a word.
    expect(shown.markers.length).toBeGreaterThanOrEqual(8);
    const all = [...shown.markers, ...shown.names];
    expect(all.filter((a, at) => all.slice(at + 1).some((b) => a.intersectsBox(b)))).toEqual([]);
    names += shown.names.length;
  }
  expect(names).toBeGreaterThan(100);
});
