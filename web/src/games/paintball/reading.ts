/** One frame's poses, sorted for the parts of the view that ask about the same things. */
import type { Color } from "three";
import { Clock, Constant, Hud, Level, Status, Vitals } from "../../generated/paintball";
import type { Frame, Palette, ViewOptions } from "../../sdk";
import { FrameReader, type SignalColors, signalColors } from "../../sdk/render";
import { hunterColors, hunterPaint } from "./palette";

export class Reading extends FrameReader {
  readonly hud = this.single(Hud);
  readonly status = this.single(Status);
  readonly level = this.single(Level);
  readonly clock = this.single(Clock);
  private readonly vitalsOf = new Int16Array(Constant.MaxPlayers);

  /** The HUD marks foes in the hunters' colour. */
  protected override signalColorsOf(palette: Palette): SignalColors {
    return { ...signalColors[palette], foe: hunterColors[palette].clone().offsetHSL(0, 0, 0.04) };
  }

  override read(frame: Frame, options: ViewOptions): void {
    const { poses } = frame;
    super.read(frame, options);
    this.vitalsOf.fill(-1);
    for (let i = 0; i < poses.count; i++) {
      if (poses.kind(i) === Vitals.kind) this.vitalsOf[poses.get(i, Vitals.player)] = i;
    }
  }

  get playing(): boolean {
    return this.body >= 0;
  }

  get down(): boolean {
    return this.hud(Hud.down) > 0;
  }

  get over(): boolean {
    return this.clock(Clock.over) > 0;
  }

  /** A field of a player's Vitals. Until they arrive, the player has full health and is in PVP. */
  vitals(player: number, field: number): number {
    return this.get(this.vitalsOf[player] ?? -1, field, field === Vitals.health ? Constant.MaxHealth : 0);
  }

  /** The colour of a player and their paint, or of a hunter's paint for player -1. */
  override color(player: number): Readonly<Color> {
    return player < 0 ? hunterPaint : super.color(player);
  }

  override name(player: number): string {
    return player < 0 ? "A hunter" : super.name(player);
  }
}
