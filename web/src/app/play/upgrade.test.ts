import { afterEach, describe, expect, it, vi } from "vitest";
import { Upgrade } from "./upgrade";

function tab(stores = true) {
  const items = new Map<string, string>();
  const storage = () => ({
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => stores && items.set(key, value),
  });
  const reload = vi.fn();
  return { reload, load: (script: string) => new Upgrade("http://volley.test/", { script, reload }, storage) };
}

const serve = (html: string, status = 200) => vi.stubGlobal("fetch", async () => new Response(html, { status }));

describe("a page", () => {
  afterEach(() => vi.unstubAllGlobals());

  it("reloads into its room once for each version that is refused", async () => {
    const { reload, load } = tab();
    await load("assets/one.js").failed("version", "K7M2P");
    await load("assets/one.js").failed("version", "K7M2P");
    await load("assets/two.js").failed("version", "");
    expect(reload.mock.calls).toEqual([["r/K7M2P"], ["./"]]);
  });

  it("does not reload where it could not tell that it has", async () => {
    const { reload, load } = tab(false);
    await load("assets/one.js").failed("version", "");
    expect(reload).not.toHaveBeenCalled();
  });

  it.each([
    ['<script src="assets/two.js">', 200, 1],
    ['<script src="assets/one.js">', 200, 0],
    ["Back soon", 200, 0],
    ['<img src="assets/oops.png">', 502, 0],
  ])("whose file is gone, and whose server answers %s with %i, reloads %i times", async (html, status, times) => {
    const { reload, load } = tab();
    serve(html, status);
    await load("assets/one.js").failed("download", "");
    expect(reload).toHaveBeenCalledTimes(times);
  });
});
