/** Answers in flight. One that has bounced is dark, and has a cross. */
import { Vector2, Vector3 } from "three";
import { Shot } from "../../../generated/sums";
import type { Records } from "../../../sdk";
import { readPoint } from "../../../sdk/render";
import type { OverheadCamera } from "../camera";
import { Glyph } from "../ink/glyphs";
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

  show(poses: Records, you: number, bad: number): void {
    for (let i = 0; i < poses.count; i++) if (poses.kind(i) === Shot.kind) this.draw(poses, i, you, bad);
  }

  private draw(poses: Records, record: number, you: number, bad: number): void {
    const { ink, at, step, camera } = this;
    const own = poses.get(record, Shot.shooter) === you;
    const bounced = poses.get(record, Shot.bounced) > 0;
    const answer = poses.get(record, Shot.answer) | 0;
    const yaw = poses.get(record, Shot.yaw);
    const color = bounced ? bad : own ? gold : paper;
    readPoint(poses, record, at).y = shotHeight;
    camera.locate(at, ink.at);
    at.x += 0.42 * Math.sin(yaw);
    at.z += 0.42 * Math.cos(yaw);
    camera.locate(at, step).sub(ink.at);

    ink.plain().paint(color, navy, 1).unit = camera.signScale * (own ? 1.15 : 0.9);
    ink.at.addScaledVector(step, tail + 1);
    for (let dot = 1; dot <= tail; dot++) {
      ink.at.sub(step);
      ink.alpha = 0.25 * dot;
      ink.box(0, 0, 2 + 4 * dot, 2 + 4 * dot);
    }
    ink.at.sub(step);
    const width = widthOf(answer, digitHeight);
    ink.plain().paint(bounced ? navy : color, bounced ? bad : navy, bounced ? 3 : 2);
    ink.box(0, 0, Math.max(32, width + 16), 32);
    ink.paint(bounced ? paper : navy).number(answer, -(width >> 1), 0, digitHeight);
    if (bounced) ink.paint(bad, navy, 2).glyph(Glyph.times, (width >> 1) + 6, 14, 16);
  }
}
