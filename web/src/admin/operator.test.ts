import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Operator, refreshMs } from "./operator";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function setUp() {
  const world = { visible: true, up: true, urls: [] as string[], stored: new Map<string, string>() };
  const open = () =>
    new Operator({
      server: "https://a.test/volley/",
      storage: () => ({
        getItem: (key) => world.stored.get(key) ?? null,
        setItem: (key, value) => void world.stored.set(key, value),
      }),
      visible: () => world.visible,
      fetch: async (url, { headers }) => {
        world.urls.push(url.href);
        if (!world.up) throw new TypeError("Failed to fetch");
        const right = new Headers(headers).get("Authorization") === "Bearer RIGHT";
        return right ? Response.json({ roomCount: 3 }) : Response.json({ error: "No." }, { status: 401 });
      },
    });
  return { world, open, operator: open() };
}

test("a token is taken as it is pasted, goes in no address, and outlasts a reload", async () => {
  const { world, open, operator } = setUp();
  await operator.signIn(`volley admin-token 1 ${"a".repeat(64)} RIGHT \n`);
  expect(operator.state.value.overview?.roomCount).toBe(3);
  expect(world.urls).toEqual(["https://a.test/volley/api/admin/overview"]);
  expect(open().state.value.token).toBe("RIGHT");
  operator.signOut();
  expect(open().state.value.token).toBe("");
});

test("a wrong token is tried once", async () => {
  const { world, operator } = setUp();
  await operator.signIn("WRONG");
  await vi.advanceTimersByTimeAsync(5 * refreshMs);
  expect([operator.state.value.token, operator.state.value.problem, world.urls.length]).toEqual(["", "No.", 1]);
});

test("a hidden page asks nothing", async () => {
  const { world, operator } = setUp();
  await operator.signIn("RIGHT");
  world.visible = false;
  await vi.advanceTimersByTimeAsync(5 * refreshMs);
  expect(world.urls).toHaveLength(1);
});

test("the last figures stay up while the server is away, and the page finds it again", async () => {
  const { world, operator } = setUp();
  await operator.signIn("RIGHT");
  world.up = false;
  await vi.advanceTimersByTimeAsync(refreshMs);
  expect(operator.state.value).toMatchObject({ overview: { roomCount: 3 }, problem: "The server is not answering." });
  world.up = true;
  await vi.advanceTimersByTimeAsync(refreshMs);
  await vi.waitFor(() => expect(operator.state.value.problem).toBe(""));
});
