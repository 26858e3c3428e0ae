import { Vector3 } from "three";
import { describe, expect, it } from "vitest";
import { Constant, Player, Wanderer } from "../../generated/paintball";
import type { Records } from "../../sdk/frame";
import { dress } from "../../sdk/render/figure/body";
import { Joint } from "../../sdk/render/figure/skeleton";
import { Actor } from "./actors";
import { player } from "./outfits";
import { Reading } from "./reading";

const dt = 1 / 60;

/** Shows an actor one pose, with a slider at `offset`. */
function show(actor: Actor, kind: number, fields: Record<number, number>, generation = 0, offset = new Vector3()) {
  const poses: Records = {
    count: 1,
    kind: () => kind,
    slot: () => 0,
    generation: () => generation,
    get: (_, field) => fields[field] ?? 0,
  };
  actor.follow(poses, 0, new Reading(() => undefined), (mover) => (mover > 0 ? offset : undefined), dt);
}

describe("an actor", () => {
  it("does not walk while it boards and rides a slider", () => {
    const actor = new Actor();
    show(actor, Player.kind, { [Player.x]: 8 });
    for (let frame = 0; frame < 60; frame++) {
      const offset = new Vector3(5 + frame * 0.05, 0, 0);
      show(actor, Player.kind, { [Player.x]: 3 + offset.x, [Player.carrier]: 1 }, 0, offset);
      expect(actor.gait.speed).toBeCloseTo(0);
    }
  });

  it("is upright, still and facing its new way in the frame of a respawn", () => {
    const actor = new Actor();
    for (let frame = 0; frame < 60; frame++) show(actor, Wanderer.kind, { [Wanderer.stance]: Constant.StanceDown });
    expect(actor.fall).toBeCloseTo(1);
    show(actor, Wanderer.kind, { [Wanderer.x]: 30, [Wanderer.yaw]: 2 }, 1);
    expect([actor.fall, actor.gait.speed, actor.yaw]).toEqual([0, 0, 2]);
  });
});

describe("a player's outfit", () => {
  it("has its eyes in front and its pack behind", () => {
    const { position, finish } = dress(player).attributes;
    const depths = (wanted: (vertex: number) => boolean) =>
      Array.from({ length: position?.count ?? 0 }, (_, i) => i)
        .filter(wanted)
        .map((i) => position?.getZ(i) ?? 0);
    const eyes = depths((i) => finish?.getZ(i) === Joint.head && finish.getY(i) === 1);
    const chest = depths((i) => finish?.getZ(i) === Joint.chest);
    expect(eyes.length).toBeGreaterThan(0);
    expect(Math.max(...eyes)).toBeLessThan(0);
    expect(Math.max(...chest)).toBeGreaterThan(-2 * Math.min(...chest));
  });
});
