/** Streaks that rush past the edges of the picture at full pace. They are drawn with the hands, from the eye. */
import { Matrix4, Vector3 } from "three";
import { Batch, MeshBuilder, Surface, smoothstep } from "../../sdk/render";

const lines = 36;
const goldenAngle = 2.39996;

export class SpeedLines extends Batch {
  private readonly streak = new Matrix4();
  private readonly stretch = new Vector3();
  private travelled = 0;

  constructor() {
    const sliver = new MeshBuilder().paint(0xffffff, { glow: 1 }).rod([0, 0, -1], [0, 0, 0], 0, 1, 4).build();
    super(sliver, lines, "none", new Surface({ opacity: 0.5, transparent: true, depthWrite: false }));
  }

  /** `rush` is 1 at a full sprint and 2 in a dash. */
  draw(rush: number, aspect: number, dt: number): void {
    const strength = smoothstep(rush, 0.75, 1) * (0.45 + 0.55 * smoothstep(rush, 1, 1.6));
    this.begin();
    this.travelled += dt * (1.5 + rush);
    for (let n = 0; n < Math.floor(lines * strength); n++) {
      const lap = this.travelled + n * 0.37;
      const angle = (n + Math.floor(lap) * 7) * goldenAngle;
      const radius = 0.75 + (n % 4) * 0.09;
      this.streak.makeTranslation(Math.cos(angle) * radius * aspect, Math.sin(angle) * radius, (lap % 1) * 1.5 - 2.3);
      this.put(this.streak.scale(this.stretch.set(0.008, 0.008, 0.4 + 0.5 * strength)));
    }
  }
}
