/** The readouts over the picture. The page is touched only when one of them changes. */

import { element, fadeOut, Notice, type ViewContext } from "../../../sdk";
import { ShooterHud } from "../../../sdk/shooter";
import type { Reading } from "../reading";
import type { Reward } from "../rewards";
import type { World } from "../world";
import { KillFeed } from "./feed";
import { Minimap } from "./minimap";
import { crosshair, health, reward, score, states, streak, weapon } from "./panels";
import { Emblems } from "./parts";
import { death } from "./screens";

export class Display extends ShooterHud<Reading> {
  readonly feed: KillFeed;
  readonly minimap: Minimap;
  private readonly credits: Notice;

  constructor(context: ViewContext, reading: Reading, world: World) {
    super(context, reading);
    const emblems = new Emblems();
    this.addPanels([states, death, crosshair, score, health, weapon, streak, reward], { world, emblems });
    this.minimap = new Minimap(context.hud.add("corner", "sk-minimap hud-own"), reading, world);
    this.feed = new KillFeed(context.hud, emblems, reading);
    this.credits = new Notice(context.hud.add("below", "sk-credit hud-outlined"), fadeOut(0.8), 1.8);
  }

  /** Tells the player of a kill of their own. */
  credit(victim: string, headshot: boolean, streak: number): void {
    const feats = [headshot && "Headshot", streak > 1 && `${streak} in a row`].filter(Boolean);
    this.credits.element.replaceChildren();
    element(this.credits.element, "", `Eliminated ${victim}`);
    element(this.credits.element, "sk-feats hide-empty", feats.join(" · "));
    this.credits.show();
  }

  /** Tells the player of a reward that they have earned. */
  offer({ title }: Reward): void {
    const key = this.context.input?.bindingName("reward");
    this.banner(title, key ? `Ready: press ${key}` : "Ready");
  }
}
