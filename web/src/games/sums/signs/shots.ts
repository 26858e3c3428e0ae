/** Answers in flight. One that has bounced is dark, and has a cross. */
import { Vector2, Vector3 } from "three";
import { Shot } from "../../../generated/sums";
import type { Records } from "../../../sdk";
import { readPoint } from "../../../sdk/render";
import type { OverheadCamera } from "../camera";
import { type Ink, widthOf } from "../ink/ink";
import { gold, navy, paper } from "../palette";

/** Shots fly at the height of a hand, in metres. */
export const shotHeight = 1.1;
const digitHeight = 15;
const tail = 3;

export class Shots {
  private readonly at = new Vector3();
  private readonly step = new Vector2();

  constructor(
    private readonly ink: Ink,
    private readonly camera: OverheadCamera,
  ) {}

  /** A player sees the number only on their own, as another's would look like an answer to their problem. */
  show(poses: Records, you: number): void {
    for (let i = 0; i < poses.count; i++) if (poses.kind(i) === Shot.kind) this.draw(poses, i, you);
  }

  private draw(poses: Records, record: number, you: number): void {
    const { ink, at, step, camera } = this;
    const own = poses.get(record, Shot.shooter) === you;
    const answer = poses.get(record, Shot.answer) | 0;
    const yaw = poses.get(record, Shot.yaw);
    const numbered = own || you < 0;
    readPoint(poses, record, at).y = shotHeight;
    camera.locate(at, ink.at);
    at.x += 0.42 * Math.sin(yaw);
    at.z += 0.42 * Math.cos(yaw);
    camera.locate(at, step).sub(ink.at);

    ink.plain().paint(numbered ? gold : paper, navy, 1).unit = camera.signScale * (own ? 1.15 : numbered ? 0.9 : 0.7);
    ink.at.addScaledVector(step, tail + 1);
    for (let dot = 1; dot <= tail; dot++) {
      ink.at.sub(step);
      ink.alpha = 0.25 * dot;
      ink.box(0, 0, 2 + 4 * dot, 2 + 4 * dot);
    }
    if (!numbered) return;
    ink.at.sub(step);
    const width = widthOf(answer, digitHeight);
    ink.plain().paint(gold, navy, 2);
    ink.box(0, 0, Math.max(32, width + 16), 32);
    ink.paint(navy).number(answer, -(width >> 1), 0, digitHeight);
  }
}
