import { describe, expect, it } from "vitest";
import { beatsToDoubt, Election, type ElectionMessage, type ElectionSetup } from "./election";
import type { Origin } from "./messages";

const fresh: Origin = { settings: {} };

/** A tab whose messages wait until the test delivers them. */
class Tab {
  readonly inbox: ElectionMessage[] = [];
  readonly election: Election;
  hosting: Origin | undefined;
  following: string | undefined;
  vanished = false;
  frozen = false;

  constructor(name: string, setup: ElectionSetup, tabs: Tab[]) {
    tabs.push(this);
    this.election = new Election(name, setup, {
      post: (message) => {
        for (const other of tabs) if (other !== this) other.inbox.push(message);
      },
      lead: (hosting) => Object.assign(this, { hosting, following: undefined }),
      follow: (following) => Object.assign(this, { hosting: undefined, following }),
      vanished: () => Object.assign(this, { vanished: true }),
    });
    this.election.start();
  }

  read(): void {
    const message = this.inbox.shift();
    if (message) this.election.hear(message);
  }
}

function browser() {
  const tabs: Tab[] = [];
  const awake = () => tabs.filter(({ frozen }) => !frozen);
  const deliver = () => {
    while (awake().some(({ inbox }) => inbox.length > 0)) for (const tab of awake()) tab.read();
  };
  const beat = (count: number) => {
    for (let i = 0; i < count; i++) {
      for (const { hosting, election } of awake()) {
        if (hosting) election.saved(new Uint8Array([i]));
        election.beat();
      }
      deliver();
    }
  };
  const open = (name: string, setup: ElectionSetup = { searchBeats: 12 }) => new Tab(name, setup, tabs);
  const hosts = () => awake().filter(({ hosting }) => hosting);
  return { open, deliver, beat, hosts, awake };
}

function party() {
  const world = browser();
  const ana = world.open("ana", { searchBeats: 0, origin: fresh });
  const [ben, cai] = [world.open("ben"), world.open("cai")];
  world.beat(100);
  return { ...world, ana, ben, cai };
}

describe("the tabs of a room", () => {
  it("follow its host for as long as that is heard", () => {
    const { ana, ben, cai, hosts } = party();
    expect([hosts(), ben.following, cai.following]).toEqual([[ana], "ana", "ana"]);
  });

  it("carry on at once from the last checkpoint of a host that resigns", () => {
    const { ana, hosts, deliver } = party();
    ana.election.saved(new Uint8Array([200]));
    ana.election.resign();
    ana.frozen = true;
    deliver();
    expect(hosts().map(({ hosting }) => hosting)).toEqual([{ checkpoints: [new Uint8Array([200])] }]);
  });

  it("replace a host that dies, which gives way if it wakes", () => {
    const { ana, hosts, beat } = party();
    ana.frozen = true;
    beat(beatsToDoubt - 1);
    expect(hosts()).toEqual([]);
    beat(1);
    const heirs = hosts();
    expect(heirs.map(({ hosting }) => hosting)).toEqual([{ checkpoints: [new Uint8Array([99])] }]);
    ana.frozen = false;
    beat(1);
    expect(hosts()).toEqual(heirs);
  });

  it("keep a host that was slow to answer a newcomer who would start the room", () => {
    const { ana, ben, cai, open, hosts, beat } = party();
    for (const tab of [ana, ben, cai]) tab.frozen = true;
    const dev = open("dev", { searchBeats: 2, origin: fresh });
    beat(2);
    expect(hosts()).toEqual([dev]);
    for (const tab of [ana, ben, cai]) tab.frozen = false;
    beat(1);
    expect([hosts(), dev.following]).toEqual([[ana], "ana"]);
  });

  it("say that a room is gone when nobody has it", () => {
    const { open, beat } = browser();
    const ana = open("ana");
    beat(11);
    expect(ana.vanished).toBe(false);
    beat(1);
    expect(ana.vanished).toBe(true);
  });

  it("end with one host that all follow, however they freeze and messages lag", () => {
    let state = 1;
    const below = (n: number) => {
      state = (state * 48271) % 2147483647;
      return state % n;
    };
    for (let round = 0; round < 200; round++) {
      const { open, beat, hosts } = browser();
      const tabs = ["a", "b", "c", "d"].map((name) => open(name, { searchBeats: below(3), origin: fresh }));
      for (let step = 0; step < 60; step++) {
        const tab = tabs[below(tabs.length)] as Tab;
        if (below(3) > 0) tab.read();
        else for (let i = below(20); i > 0; i--) tab.election.beat();
      }
      beat(2 * beatsToDoubt);
      expect(hosts()).toHaveLength(1);
      const host = hosts()[0]?.election.term?.tab;
      expect(tabs.filter(({ following }) => following === host)).toHaveLength(tabs.length - 1);
    }
  });
});
