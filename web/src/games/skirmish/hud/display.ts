/** The readouts over the picture. The page is touched only when one of them changes. */

import { element, type Records, type ViewContext } from "../../../sdk";
import { fadeOut, Notice, Notices } from "../../../sdk/shooter";
import type { Reading } from "../reading";
import type { Reward } from "../rewards";
import type { World } from "../world";
import { Feed } from "./feed";
import { Minimap } from "./minimap";
import { crosshair, health, score, states, streak, weapon } from "./panels";
import { Emblems, type Update } from "./parts";
import { death, ending } from "./screens";

export class Display extends Notices {
  readonly feed: Feed;
  private readonly minimap: Minimap;
  private readonly credits: Notice;
  private readonly updates: Update[];

  constructor(
    private readonly context: ViewContext,
    private readonly reading: Reading,
    world: World,
  ) {
    super(context.exhibit ? undefined : context.hud);
    const { root } = this;
    const bench = { root, reading, world, emblems: new Emblems(), input: context.input };
    this.updates = [states, death, crosshair, score, health, weapon, streak, ending].map((panel) => panel(bench));
    this.minimap = new Minimap(root, reading, world);
    this.feed = new Feed(root, bench.emblems, reading);
    this.credits = new Notice(root, "sk-credit hud-outlined", fadeOut(0.8), 1.8);
  }

  update(poses: Records, dt: number): void {
    this.recolor(this.reading.meanings);
    for (const update of this.updates) update();
    this.minimap.update(poses, dt);
  }

  /** Tells the player of a kill of their own. */
  credit(victim: string, headshot: boolean, streak: number): void {
    const feats = [headshot && "Headshot", streak > 1 && `${streak} in a row`].filter(Boolean);
    this.credits.element.replaceChildren();
    element(this.credits.element, "", `Eliminated ${victim}`);
    element(this.credits.element, "sk-feats", feats.join(" · "));
    this.credits.show();
  }

  /** Tells the player of a reward that they have earned. */
  offer({ title }: Reward): void {
    const key = this.context.input?.bindingName("reward");
    this.banner(title, key ? `Ready: press ${key}` : "Ready: tap the star");
  }
}
