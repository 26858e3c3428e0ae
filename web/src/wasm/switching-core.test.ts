import { expect, test, vi } from "vitest";
import { ReplayOrder } from "../generated/bridge";
import { SwitchingCore } from "./switching-core";

/** Cores whose reliable messages are text, and in which "start NAME" begins a game. */
async function connect() {
  const heard = [];
  const notices = [];
  const downloads = [];
  const startCore = (game, listener) => {
    const core = {
      receive(channel, bytes) {
        const text = new TextDecoder().decode(bytes);
        const started = /^start (.*)/.exec(text)?.[1] ?? game;
        if (started !== game || game === "chess") listener.notice({ type: "foreign", game: started });
        else heard.push(`${game} ${channel}: ${text}`);
      },
      advance: () => heard.push(`${game} advances`),
      request: () => heard.push(`${game} asks`),
      reset: () => undefined,
      replay: (order, value) => heard.push(`${game} order ${order}: ${value}`),
    };
    if (game === "first") return Promise.resolve(core);
    return new Promise((resolve, reject) => downloads.push({ arrive: () => resolve(core), reject }));
  };
  const core = await SwitchingCore.start("first", startCore, { send: vi.fn(), notice: (n) => notices.push(n) });
  // As a session's are, the bytes are only lent.
  const say = (text, channel = 1) => {
    const lent = new TextEncoder().encode(text);
    core.receive(channel, lent, 0);
    lent.fill(0);
  };
  return { core, say, heard, notices, downloads };
}

test("the next game's core gets every reliable message from its start, and nothing stale", async () => {
  const { core, say, heard, downloads } = await connect();
  say("hello");
  say("start second");
  say("snapshot", 0);
  say("roster");
  core.advance(0, {});
  core.request({});
  downloads[0].arrive();
  await vi.waitFor(() => expect(heard).toContain("second 1: roster"));
  core.advance(0, {});
  expect(heard).toEqual([
    "first 1: hello",
    "first asks",
    "second 1: start second",
    "second 1: roster",
    "second advances",
  ]);
});

test("a switch during the download leads on to the game after", async () => {
  const { say, heard, downloads } = await connect();
  for (const text of ["start second", "chat", "start first", "roster"]) say(text);
  downloads[0].arrive();
  await vi.waitFor(() =>
    expect(heard).toEqual(["second 1: start second", "second 1: chat", "first 1: start first", "first 1: roster"]),
  );
});

test("the next game's core wants replays as the last one did", async () => {
  const { core, say, heard, downloads } = await connect();
  core.replay(ReplayOrder.want, 1);
  say("start second");
  downloads[0].arrive();
  await vi.waitFor(() => expect(heard).toContain(`second order ${ReplayOrder.want}: 1`));
});

test("a new connection forgets what waited", async () => {
  const { core, say, heard, downloads } = await connect();
  say("start second");
  core.reset();
  say("start second");
  for (const download of downloads) download.arrive();
  await vi.waitFor(() => expect(heard).toEqual(["second 1: start second"]));
});

test("a download that fails ends the connection", async () => {
  const { say, notices, downloads } = await connect();
  say("start second");
  downloads[0].reject(new Error("gone"));
  await vi.waitFor(() => expect(notices.at(-1)).toEqual({ type: "closed", reason: "download" }));
});

test("a game that no core holds ends the connection", async () => {
  const { say, notices, downloads } = await connect();
  say("start chess");
  downloads[0].arrive();
  await vi.waitFor(() => expect(notices.at(-1)).toEqual({ type: "closed", reason: "invalid" }));
  expect(downloads).toHaveLength(1);
});
