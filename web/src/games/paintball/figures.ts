/** Players, hunters and wanderers: their bodies, footsteps, bubbles and tags. */
import { Color, Vector3 } from "three";
import { Constant, Hunter, Player, Target, Vitals, Wanderer } from "../../generated/paintball";
import type { Records, ViewInput, ViewOptions } from "../../sdk";
import { footsteps } from "../../sdk/audio";
import {
  blobShadows,
  bubbles,
  Crowd,
  dress,
  Joint,
  readPoint,
  SceneLayer,
  Skeleton,
  type Tier,
  white,
} from "../../sdk/render";
import { Actor } from "./actors";
import { muzzle } from "./marker";
import * as outfits from "./outfits";
import { hunterColors, signals, wandererColors } from "./palette";
import type { Reading } from "./reading";
import type { World } from "./world";

export class Figures extends SceneLayer<World, Reading> {
  private readonly actors = new Map<number, Actor>();
  private readonly skeleton = new Skeleton();
  private readonly playerShape = dress(outfits.player);
  private readonly players = this.include(new Crowd(this.playerShape, Constant.MaxPlayers));
  private readonly outOfFight = this.include(new Crowd(this.playerShape, Constant.MaxPlayers, 0.5));
  private readonly peaceful = this.include(new Crowd(this.playerShape, Constant.MaxPlayers, 0.26));
  private readonly hunters = this.include(new Crowd(dress(outfits.hunter), Constant.MaxHunters));
  private readonly wanderers = outfits.wanderers.map((outfit) =>
    this.include(new Crowd(dress(outfit), Constant.MaxWanderers)),
  );
  private readonly bubbles = this.include(bubbles(Constant.MaxPlayers));
  private readonly shadows = this.include(
    blobShadows(Constant.MaxPlayers + Constant.MaxHunters + Constant.MaxWanderers),
  );
  private hunterColor = hunterColors.standard;
  private readonly point = new Vector3();
  private readonly tint = new Color();
  private readonly carriedBy = (mover: number) => this.world.arena.movers.get(mover)?.position;

  actor(slot: number): Actor | undefined {
    return this.actors.get(slot);
  }

  /** Moves every figure on. It comes before the camera, which rides on one of them. */
  follow(poses: Records, dt: number): void {
    for (let i = 0; i < poses.count; i++) {
      if (!isFigure(poses.kind(i))) continue;
      const slot = poses.slot(i);
      if (!this.actors.has(slot)) this.actors.set(slot, new Actor());
      this.actors.get(slot)?.follow(poses, i, this.reading, this.carriedBy, dt);
    }
  }

  draw(poses: Records, { nameTags, palette }: ViewOptions, tier: Tier): void {
    const { camera, demo } = this.world;
    this.hunterColor = hunterColors[palette];
    this.begin();
    this.shadows.visible = tier.shadowTexels === 0;
    for (let i = 0; i < poses.count; i++) {
      const slot = poses.slot(i);
      const actor = isFigure(poses.kind(i)) && i !== this.reading.body ? this.actors.get(slot) : undefined;
      if (!actor) continue;
      if (actor.gait.stepped || actor.gait.landed) {
        this.world.sound.playAt(actor.kind === Hunter.kind ? footsteps.heavy : footsteps.light, actor.feet);
      }
      this.drawBody(actor, slot);
      if (actor.downFor > 0 || this.world.arena.conceals(actor.feet, camera.position)) continue;
      if (actor.kind === Player.kind) this.drawPlayerSigns(actor, slot, nameTags && !demo);
      if (actor.kind === Hunter.kind) this.drawTag(actor, "", poses.get(i, Hunter.health) / Constant.HunterHealth);
    }
  }

  /** Offers aim assist every target that the player can score on. */
  offerTargets(poses: Records, input: ViewInput): void {
    const { world, point } = this;
    for (let i = 0; i < poses.count; i++) {
      const kind = poses.kind(i);
      const slot = poses.slot(i);
      if (kind === Target.kind) world.offer(input, readPoint(poses, i, point), Constant.TargetRadius);
      if (!isFigure(kind) || i === this.reading.body || this.actors.get(slot)?.downFor !== 0) continue;
      if (kind === Player.kind && !this.fights(slot)) continue;
      readPoint(poses, i, point).y += Constant.HitHeight * 0.6;
      world.offer(input, point, Constant.HitWidth / 2);
    }
  }

  private fights(player: number): boolean {
    const { reading } = this;
    return (
      reading.vitals(player, Vitals.mode) === Constant.ModePvp &&
      reading.vitals(reading.you, Vitals.mode) === Constant.ModePvp
    );
  }

  private drawBody(actor: Actor, slot: number): void {
    const { skeleton } = this;
    skeleton.pose(actor, actor.kind !== Wanderer.kind);
    actor.muzzle.fromArray(muzzle).applyMatrix4(skeleton.joint(Joint.weapon)).applyMatrix4(skeleton.root);
    if (!this.world.shows(actor.feet)) return;
    this.shadows.place(actor.ground, 0.42 * actor.scale);
    this.tint.copy(this.colorOf(actor, slot)).lerp(white, actor.flinch * 0.8);
    this.crowdOf(actor, slot)?.show(skeleton, this.tint);
  }

  private colorOf({ kind }: Actor, slot: number): Readonly<Color> {
    if (kind === Player.kind) return this.reading.color(slot);
    return kind === Hunter.kind ? this.hunterColor : (wandererColors[slot % wandererColors.length] ?? white);
  }

  private crowdOf({ kind }: Actor, slot: number): Crowd | undefined {
    if (kind === Hunter.kind) return this.hunters;
    if (kind === Wanderer.kind) return this.wanderers[slot % this.wanderers.length];
    if (this.reading.vitals(slot, Vitals.mode) === Constant.ModePeaceful) return this.peaceful;
    return this.fights(slot) ? this.players : this.outOfFight;
  }

  private drawPlayerSigns(actor: Actor, slot: number, nameTags: boolean): void {
    const { reading } = this;
    const shielded = reading.vitals(slot, Vitals.shield) > 0;
    if (shielded || reading.vitals(slot, Vitals.bubble) > 0) {
      this.point.copy(actor.feet).y += 0.85;
      const radius = 1.05 + 0.02 * Math.sin(actor.seconds * 6) + 0.1 * actor.flinch;
      this.bubbles.place(this.point, radius, 0, shielded ? signals.shield : signals.bubble);
    }
    this.drawTag(actor, nameTags ? reading.name(slot) : "", reading.vitals(slot, Vitals.health) / Constant.MaxHealth);
  }

  private drawTag(actor: Actor, name: string, health: number): void {
    this.point.copy(actor.feet).y += Constant.HitHeight + (actor.kind === Hunter.kind ? 0.25 : 0.1);
    this.world.tag(this.point, name, white, health);
  }
}

export function isFigure(kind: number): boolean {
  return kind === Player.kind || kind === Hunter.kind || kind === Wanderer.kind;
}
