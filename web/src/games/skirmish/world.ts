/** The map, and the dust, fire and marks that a fight leaves on it. */
import { Color, type Vector3 } from "three";
import type { ViewContext, ViewOptions } from "../../sdk";
import { Marks, Sightlines, type Tier } from "../../sdk/render";
import { OutdoorScene } from "../../sdk/shooter";
import { Site } from "./scenery/site";
import type { Theme } from "./scenery/theme";
import { Smoke } from "./smoke";

export class World extends OutdoorScene {
  readonly site: Site;
  readonly sightlines: Sightlines;
  readonly holes = new Marks(256, 0.55);
  readonly scorches = new Marks(12, 0.22);
  readonly smoke = new Smoke(this.sky.haze);
  readonly dust: Readonly<Color>;

  constructor(
    context: ViewContext,
    readonly theme: Theme,
  ) {
    super(context, theme.weather);
    this.site = new Site(theme, context.scenery);
    this.sightlines = new Sightlines(this.site.standing.filter(({ solid }) => solid));
    this.dust = new Color(theme.dust);
    this.effects.tracerLook = { speed: 260, length: 5, girth: 0.36 };
    this.daylight.cover(this.site.bounds);
    this.scene.add(this.site, this.holes, this.scorches, this.smoke);
  }

  override follow(tier: Tier): void {
    super.follow(tier);
    this.site.follow(tier);
  }

  override begin(options: ViewOptions, dt: number): void {
    super.begin(options, dt);
    this.site.animate(this.seconds);
  }

  override sees(point: Vector3): boolean {
    return super.sees(point) && !this.smoke.hides(this.camera.position, point);
  }
}
