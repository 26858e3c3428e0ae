import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ChatOutbox, maxHeldLines, type OutgoingLine, repeatMs } from "./chat-outbox";
import { Log } from "./log";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function tab() {
  const items = new Map<string, string>();
  const storage = () => ({
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void items.set(key, value),
  });
  const link = { up: true, sent: [] as OutgoingLine[] };
  const send = (line: OutgoingLine) => link.up && link.sent.push(line) > 0;
  const open = (code = "K7M2P") => new ChatOutbox({ code, storage, send });
  const texts = () => link.sent.map(({ text }) => text);
  const last = () => link.sent.at(-1)?.number ?? 0;
  return { items, link, open, outbox: open(), texts, last };
}

test("lines go out in order, each after the last has come back", () => {
  const { outbox, texts, last } = tab();
  outbox.say("one");
  outbox.say("two");
  outbox.heard(last() ^ 1);
  expect(texts()).toEqual(["one"]);
  outbox.heard(last());
  outbox.heard(last());
  vi.advanceTimersByTime(10 * repeatMs);
  expect(texts()).toEqual(["one", "two"]);
  expect(outbox.state.value).toEqual({ waiting: [], delay: undefined, returned: [] });
});

test("a line that a host took to its grave is repeated to the next, and read once", () => {
  const { outbox, link } = tab();
  outbox.say("gg");
  link.up = false;
  vi.advanceTimersByTime(repeatMs);
  expect(outbox.state.value.delay).toBe("connection");
  link.up = true;
  outbox.resume();
  outbox.heard(link.sent[0].number);
  outbox.say("gg");

  const log = new Log();
  for (const line of link.sent) log.hear({ type: "line", kind: "said", id: 1, name: "Ana", ...line }, undefined);
  expect(link.sent).toHaveLength(3);
  expect(log.state.value.lines.map(({ text }) => text)).toEqual(["gg", "gg"]);
});

test("a line that is too fast waits its turn", () => {
  const { outbox, texts, last } = tab();
  outbox.say("hey");
  expect(outbox.refused({ text: "too fast", line: last(), passing: true })).toBeUndefined();
  vi.advanceTimersByTime(repeatMs);
  expect(outbox.state.value.delay).toBe("rate");
  expect(texts()).toEqual(["hey", "hey"]);
});

test("a line that will never be taken goes back to the box, with the reason", () => {
  const { outbox, texts, last } = tab();
  outbox.say("psst");
  expect(outbox.refused({ text: "not the leader", line: 0, passing: false })).toBe("Not the leader");
  expect(outbox.refused({ text: "chat is off", line: last(), passing: false })).toMatch(/^Chat is off.*chat box/);
  vi.advanceTimersByTime(repeatMs);
  expect(texts()).toEqual(["psst"]);
  expect([outbox.takeReturned(), outbox.takeReturned()]).toEqual(["psst", undefined]);
});

test("a line beyond the bound is not taken from the box", () => {
  const { outbox } = tab();
  const taken = Array.from({ length: maxHeldLines + 1 }, () => outbox.say("line"));
  expect(taken.indexOf(false)).toBe(maxHeldLines);
});

test("what waits outlives a reload into the same room, but not leaving it", () => {
  const { outbox, link, open } = tab();
  outbox.say("brb");
  outbox.close();
  open("22222").resume();
  const reloaded = open();
  reloaded.resume();
  reloaded.discard();
  open().resume();
  expect(link.sent).toEqual([link.sent[0], link.sent[0]]);
});

test("damaged lines in storage are dropped", () => {
  const { items, open } = tab();
  const lines = [
    null,
    { number: 0, text: "a" },
    { number: 2 ** 31, text: "b" },
    { number: 1 },
    { number: 1, text: "c" },
  ];
  items.set("volley.chat", JSON.stringify({ version: 1, code: "K7M2P", lines }));
  expect(open().state.value.waiting).toEqual([{ number: 1, text: "c" }]);
});
