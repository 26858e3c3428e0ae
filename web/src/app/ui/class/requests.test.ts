import { expect, test } from "vitest";
import { listRequests } from "./requests";

test("a long list goes in numbered parts that each fit a request, and no character is split", () => {
  const lines = Array.from({ length: 20 }, (_, n) => `${n} ${"𝑥".repeat(40)}`);
  const requests = listRequests("questions", lines) as { verb: string; text: string; value: number }[];
  expect(requests.map(({ verb, value }) => `${verb} ${value}`)).toEqual(["part 0", "part 1", "part 2", "questions 3"]);
  const sent = requests.map(({ text }) => new TextEncoder().encode(text));
  expect(Math.max(...sent.map(({ length }) => length))).toBeLessThanOrEqual(1000);
  expect(sent.map((bytes) => new TextDecoder().decode(bytes)).join("")).toBe(lines.join("\n"));
});

test("an empty list is still sent", () => {
  expect(listRequests("names", [])).toEqual([{ verb: "names", text: "", value: 0 }]);
});
