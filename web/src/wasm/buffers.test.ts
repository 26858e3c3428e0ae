import { describe, expect, it } from "vitest";
import { Header, headerLength, recordLength } from "../generated/bridge";
import { FrameBuffer } from "./buffers";

describe("a frame", () => {
  it("has its poses but none of the cues that piled up during a gap", () => {
    const memory = new Float64Array(headerLength + 5 * recordLength);
    memory[Header.poses] = 2;
    memory[Header.cues] = 3;
    const frame = new FrameBuffer();
    const counts = [0, 16, 116, 5000, 5016].map((now) => {
      frame.read(memory, 0, now);
      return `${frame.poses.count}/${frame.cues.count}`;
    });
    expect(counts).toEqual(["2/0", "2/3", "2/3", "2/0", "2/3"]);
  });
});
