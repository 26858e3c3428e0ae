import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const source = new URL(".", import.meta.url);
const sheets = readdirSync(source, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".css"));

/** What each `:has()` of a style sheet asks for. */
const questionsOf = (css) => Array.from(css.matchAll(/:has\(((?:[^()]|\([^()]*\))*)\)/g), ([, question]) => question);

// With one such rule anywhere, Chromium restyles the whole HUD whenever an element or a text in it changes. That takes
// 7 ms in place of 0.4, and snapshots wait behind it.
test("no :has() asks for an attribute, a state such as :empty, or any element at all", () => {
  const questions = sheets.flatMap((path) => questionsOf(readFileSync(new URL(path, source), "utf8")));
  expect(questions).not.toEqual([]);
  expect(questions.filter((question) => /[*[]|:(?!is\()/.test(question))).toEqual([]);
});
