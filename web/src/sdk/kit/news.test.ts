import { expect, test } from "vitest";
import { decodeNews } from "./news";

test("news reads as Go's kit packs it, with a character across two columns", () => {
  expect(decodeNews([0xa9c34f, 0x21, 0])).toBe("Oé!");
  expect(decodeNews([0xc36261, 0xa9])).toBe("abé");
});
