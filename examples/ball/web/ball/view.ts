import { Color, Object3D, Vector3 } from "three";
import type { ViewContext } from "volley/sdk";
import { type KitModule, KitView, type Sighted } from "volley/sdk/kit";
import { buildGeometry, surfaceMesh } from "volley/sdk/render";
import { addBall, addStadium } from "./stadium";

const confetti = { count: 60, speed: 11, size: 0.25, life: 1.6 };
const gold = new Color(0xffd23f);

/** The default view, in a stadium, with a ball that rolls. */
export class BallView extends KitView {
  private readonly ball = surfaceMesh(buildGeometry(addBall), "casts");
  private readonly axis = new Vector3();

  constructor(context: ViewContext, game: KitModule) {
    super(context, game);
    const stadium = buildGeometry((mesh) => addStadium(mesh, context.scenery));
    this.scene.add(this.ball, surfaceMesh(stadium, "receives"));
  }

  protected override drawShape(it: Sighted, dt: number): void {
    if (it.isPlayer) {
      super.drawShape(it, dt);
      return;
    }
    const { ball, axis } = this;
    const radius = it.scale / 2;
    const rolled = axis.subVectors(ball.position, it.feet).setY(0).length();
    if (rolled > 0) ball.rotateOnWorldAxis(axis.cross(Object3D.DEFAULT_UP).normalize(), rolled / radius);
    ball.position.copy(it.feet).y += radius;
    ball.scale.setScalar(radius);
  }

  /** The rules announce nothing but goals. */
  protected override announce(text: string, scorer: Sighted | undefined): void {
    super.announce(text, scorer);
    this.effects.burst(this.ball.position, Object3D.DEFAULT_UP, scorer?.color ?? gold, confetti);
  }
}
