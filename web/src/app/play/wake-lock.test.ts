import { afterEach, expect, test, vi } from "vitest";
import { WakeLock } from "./wake-lock";

afterEach(() => vi.unstubAllGlobals());

const settled = () => new Promise((resolve) => setTimeout(resolve));

function browser() {
  const locks: { released: boolean }[] = [];
  const page = Object.assign(new EventTarget(), { hidden: false, refusing: false });
  const request = async () => {
    if (page.hidden || page.refusing) throw new DOMException("refused", "NotAllowedError");
    const lock = { released: false, release: async () => Object.assign(lock, { released: true }) };
    locks.push(lock);
    return lock;
  };
  vi.stubGlobal("document", page);
  vi.stubGlobal("navigator", { wakeLock: { request } });
  const hide = (hidden: boolean) => {
    page.hidden = hidden;
    if (hidden) for (const lock of locks) lock.released = true;
    page.dispatchEvent(new Event("visibilitychange"));
  };
  const held = async () => settled().then(() => locks.filter(({ released }) => !released).length);
  const lifetime = new AbortController();
  return { page, hide, held, lifetime, lock: new WakeLock(lifetime.signal) };
}

test("one lock is held during play, and taken again when the page comes back", async () => {
  const { lock, hide, held, lifetime } = browser();
  lock.want(true);
  lock.want(true);
  expect(await held()).toBe(1);
  hide(true);
  expect(await held()).toBe(0);
  hide(false);
  expect(await held()).toBe(1);
  lifetime.abort();
  expect(await held()).toBe(0);
});

test("a lock that is granted after play has ended is given back", async () => {
  const { lock, held } = browser();
  lock.want(true);
  lock.want(false);
  expect(await held()).toBe(0);
});

test("a refused lock is asked for again at the next tap", async () => {
  const { lock, page, held } = browser();
  page.refusing = true;
  lock.want(true);
  expect(await held()).toBe(0);
  page.refusing = false;
  page.dispatchEvent(new Event("pointerup"));
  expect(await held()).toBe(1);
});
