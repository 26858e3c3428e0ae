import { expect, test, vi } from "vitest";
import { ReplayOrder } from "../../generated/bridge";
import { Store } from "../../sdk/store/store";
import { Replays } from "./replays";

const role = (from, name) => ({ from, player: 1, id: from, name, team: 0, color: "#ff0000", bot: false });
const recording = { from: 0, to: 900, roles: [role(100, "Bot"), role(500, "Ben")] };

function open() {
  const parts = {
    core: { replay: vi.fn() },
    screen: { draw: vi.fn(), hud: { setView: vi.fn() } },
    options: new Store({ killCams: true, palette: "standard" }),
    log: { add: vi.fn() },
  };
  const replays = new Replays(parts);
  const draw = (view, playback) => replays.draw({ view, playback }, "live controls", 0.25);
  return { ...parts, replays, draw };
}

test("the option turns kill cams off, and replays are still wanted", () => {
  const { core, options } = open();
  options.update({ palette: "redGreen" });
  options.update({ killCams: false });
  expect(core.replay.mock.calls).toEqual([
    [ReplayOrder.want, 1],
    [ReplayOrder.want, 0],
  ]);
});

test("a replay names whoever had a place then, and the live game does not", () => {
  const { replays, draw } = open();
  replays.offer(recording);
  const names = [0, 499, 500].map((at) => {
    draw("replay", { at });
    return replays.member(1)?.name;
  });
  expect(names).toEqual(["Bot", "Bot", "Ben"]);
  draw("live");
  expect(replays.member(1)).toBeUndefined();
});

test("a replay is drawn with its own controls and time, and is silent while it stands still", () => {
  const { screen, draw } = open();
  draw("replay", { controls: "theirs", elapsed: 0.1 });
  draw("replay", { controls: "theirs", elapsed: 0 });
  draw("live");
  expect(screen.draw.mock.calls.map((call) => call.slice(1))).toEqual([
    ["theirs", 0.1, 1],
    ["theirs", 0, 0],
    ["live controls", 0.25],
  ]);
});

test("a press skips only a kill cam", () => {
  const { core, replays, draw } = open();
  const stops = ["replay", "killcam"].map((view) => {
    core.replay.mockClear();
    draw(view, {});
    replays.press(view, performance.now());
    return core.replay.mock.calls.length;
  });
  expect(stops).toEqual([0, 1]);
});

test("only a player who is watching is told that the recording has gone", () => {
  const { replays, log } = open();
  replays.offer(undefined);
  replays.offer(recording);
  replays.state.update({ watching: true });
  replays.offer(undefined);
  expect(log.add).toHaveBeenCalledOnce();
  expect(replays.state.value.watching).toBe(false);
});
