import { expect, test } from "vitest";
import { ReplayOrder } from "../../../generated/bridge";
import { ticksPerSecond } from "../../../generated/catalog";
import { ReplayOrders } from "../../../wasm/replay";
import { Remote } from "./remote";
import { roleAt } from "./roles";

const at = (seconds) => 1000 + seconds * ticksPerSecond;
const recording = {
  from: at(0),
  to: at(60),
  ownViews: true,
  best: null,
  moments: [
    { kind: "kill", at: at(10), by: 2, victim: 0 },
    { kind: "capture", at: at(30), by: 0, victim: -1 },
  ],
  roles: [
    { from: at(5), player: 2, name: "Bot" },
    { from: at(0), player: 0, name: "Ana" },
    { from: at(20), player: 2, name: "Ben" },
  ],
};

/** `core` has the last value of each order, and `eyes` or `follow`, whichever came last. */
function start(player, change = {}) {
  const core = {};
  const orders = new ReplayOrders((order, value) => {
    const name = Object.keys(ReplayOrder).find((each) => ReplayOrder[each] === order);
    if (name === "eyes" || name === "follow") core.camera = `${name} ${value}`;
    else core[name] = value;
    return true;
  });
  const remote = new Remote(orders, { ...recording, ...change }, player);
  remote.start();
  return { remote, core, show: (seconds) => remote.follow({ at: at(seconds), to: at(60), waiting: false }) };
}

test("it pauses at the end, and then plays from the start at the same speed", () => {
  const { remote, core, show } = start(0);
  remote.nextSpeed();
  show(60);
  expect(core.speed).toBe(0);
  remote.togglePause();
  expect(core).toMatchObject({ speed: 0.5, seek: at(0) });
});

test("seeks stay within the match, and the marks are visited in turn", () => {
  const { remote, core } = start(0);
  remote.skip(-5);
  expect(core.seek).toBe(at(0));
  const visits = [1, 2, 3].map(() => {
    remote.nextMoment();
    return [core.seek, core.camera];
  });
  expect(visits).toEqual([
    [at(7), "eyes 2"],
    [at(27), "eyes 0"],
    [at(7), "eyes 2"],
  ]);
});

test("with no player chosen, it follows whoever makes the next mark", () => {
  const { remote, core, show } = start(0);
  remote.nextPlayer(-1);
  const cameras = [1, 11, 13, 50].map((seconds) => {
    show(seconds);
    return core.camera;
  });
  expect(cameras).toEqual(["follow 2", "follow 2", "follow 0", "follow 0"]);
});

test("a recording without own views offers none", () => {
  const { remote } = start(0, { ownViews: false });
  const cameras = [1, 2, 3].map(() => {
    remote.nextCamera();
    return remote.camera;
  });
  expect(cameras).toEqual(["free", "outside", "free"]);
});

test("a place is named for whoever had it then", () => {
  expect([0, 19, 20].map((seconds) => roleAt(recording, 2, at(seconds))?.name)).toEqual(["Bot", "Bot", "Ben"]);
});
