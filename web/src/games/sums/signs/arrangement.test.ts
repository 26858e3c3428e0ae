import { Box2, Vector2 } from "three";
import { describe, expect, it } from "vitest";
import { Random } from "../../../sdk/random";
import { Arrangement, Bubble, type Speaker } from "./arrangement";

function speakerAt(x: number, y: number): Speaker {
  const bubble = new Bubble();
  bubble.half.set(32, 32);
  return { spot: new Vector2(x, y), bubble };
}

/** Gives the boxes of those that found a place. The first must show. */
function arrange(speakers: Speaker[], covered?: Box2) {
  const arrangement = new Arrangement(speakers.length + 1);
  arrangement.picture.set(new Vector2(-640, -360), new Vector2(640, 360));
  if (covered) arrangement.keepClear(covered);
  for (const speaker of speakers) arrangement.place(speaker, speakers, speakers.length, speaker === speakers[0]);
  const boxes = speakers
    .filter(({ bubble }) => bubble.side >= 0)
    .map(({ spot, bubble }) =>
      new Box2().setFromCenterAndSize(spot.clone().add(bubble.goal), bubble.half.clone().multiplyScalar(2)),
    );
  return { boxes, picture: arrangement.picture };
}

describe("problems", () => {
  it("of a hundred people on one screen lie apart and inside it, and half find room", () => {
    const random = new Random(1);
    const { boxes, picture } = arrange(
      Array.from({ length: 100 }, () => speakerAt(random.around(640), random.around(360))),
    );
    expect(boxes.length).toBeGreaterThan(50);
    for (const box of boxes) {
      expect(picture.containsBox(box)).toBe(true);
      expect(boxes.filter((other) => other.intersectsBox(box))).toHaveLength(1);
    }
  });

  it("of the target show where there is no room for any", () => {
    const everywhere = new Box2(new Vector2(-640, -360), new Vector2(640, 360));
    expect(arrange([speakerAt(0, 0), speakerAt(300, 0)], everywhere).boxes).toHaveLength(1);
  });

  it("keep to their side once the reason for it has gone", () => {
    const speaker = speakerAt(0, 0);
    arrange([speaker], new Box2(new Vector2(40, -100), new Vector2(200, 100)));
    expect(speaker.bubble.goal.x).toBeLessThan(0);
    arrange([speaker]);
    expect(speaker.bubble.goal.x).toBeLessThan(0);
  });
});
