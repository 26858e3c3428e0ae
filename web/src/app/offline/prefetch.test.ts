import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Pace, settleMs, type Traffic } from "./pace";
import { prefetch, retryMs } from "./prefetch";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const server = "https://example.org/volley/";
const files = ["assets/host.wasm", "assets/one.js", "assets/two.js"];
const coreMs = 5000;

function visit(traffic: Traffic, stored: string[] = []) {
  const world = { traffic, down: false, html: files.join(" "), asked: [] as string[], stored };
  const name = (url: string) => url.slice(server.length).replace("assets/", "") || "page";
  vi.stubGlobal("fetch", (url: string, { signal }: { signal: AbortSignal }) => {
    world.asked.push(name(url));
    if (world.down) return Promise.reject(new TypeError("Failed to fetch"));
    return new Promise((resolve, reject) => {
      setTimeout(() => resolve(new Response(world.html)), url.endsWith(".wasm") ? coreMs : 10);
      signal.addEventListener("abort", () => reject(signal.reason));
    });
  });
  const cache = {
    has: async (url: string) => stored.includes(name(url)),
    put: async (url: string) => void stored.push(name(url)),
    finish: async () => void stored.push("page"),
  };
  const lifetime = new AbortController();
  const pace = new Pace(() => world.traffic, lifetime.signal);
  const outcome = prefetch({ server, files, wanted: () => true, pace, cache }).then(
    () => "done",
    () => "stopped",
  );
  return { world, lifetime, outcome };
}

const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);

test("nothing is fetched while play waits for its own download, during play, or at a glance at the menu", async () => {
  const { world, outcome } = visit("loading");
  await pass(600_000);
  world.traffic = "playing";
  await pass(600_000);
  world.traffic = "idle";
  await pass(settleMs / 2);
  world.traffic = "playing";
  await pass(600_000);
  expect(world.asked).toEqual([]);
  world.traffic = "idle";
  await pass(settleMs + 2 * coreMs);
  expect(await outcome).toBe("done");
  expect(world.stored).toEqual(["one.js", "two.js", "host.wasm", "page"]);
});

test("the core's download gives way when play resumes", async () => {
  const { world } = visit("idle");
  await pass(settleMs + coreMs / 2);
  expect(world.asked).toContain("host.wasm");
  world.traffic = "playing";
  await pass(600_000);
  expect(world.stored).not.toContain("host.wasm");
  world.traffic = "idle";
  await pass(settleMs + 2 * coreMs);
  expect(world.stored).toContain("host.wasm");
});

test("a network that is down is waited out, and nothing is fetched twice", async () => {
  const { world } = visit("idle", ["host.wasm", "one.js"]);
  world.down = true;
  await pass(retryMs);
  world.down = false;
  await pass(retryMs);
  expect(world.asked).toEqual(["two.js", "two.js", "page"]);
});

test("a later release's page is not stored with this one's files", async () => {
  const { world, outcome } = visit("idle");
  world.html = "assets/host.wasm assets/one.js assets/three.js";
  await pass(settleMs + 2 * coreMs);
  expect(await outcome).toBe("stopped");
  expect(world.stored).not.toContain("page");
});

test("a game that is destroyed leaves no timer behind", async () => {
  const { lifetime, outcome } = visit("playing");
  await pass(1000);
  lifetime.abort();
  expect(await outcome).toBe("stopped");
  expect(vi.getTimerCount()).toBe(0);
});
