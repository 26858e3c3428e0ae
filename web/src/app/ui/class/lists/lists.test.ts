import { describe, expect, test } from "vitest";
import { readNames } from "./names";
import { readQuestions } from "./questions";
import { ListError, readSheet, writeSheet } from "./sheet";

const names = async (text: string) => readNames(await readSheet(text)).items;
const questions = async (text: string) => readQuestions(await readSheet(text)).items;

describe("a class list", () => {
  test.each(
    Object.entries({
      clean: "Name\nAna Silva\nZoë O'Neil\n李 明\n",
      "no header": "Ana Silva\nZoë O'Neil\n李 明",
      "a title and no header": "Class 4B\nAna Silva\nZoë O'Neil\n李 明",
      "two columns and no header": "Oak class\nAna,Silva\nZoë,O'Neil\n李,明",
      numbered: "1\tAna Silva\n2\tZoë O'Neil\n3\t李 明",
      Excel:
        "\uFEFFOak class, autumn;;\r\n;;\r\nSURNAME;First Name;Form\r\nSilva;Ana;4B\r\n;;\r\nO'Neil; Zoe\u0308 ;4B\r\n明;李;4B\r\n",
      "a named delimiter": "sep=;\nname;surname\nAna;Silva\nZoë;O'Neil\n李;明\nTotal;3",
      "a title like a header": "Pupils\nID,Student name\n7,Ana Silva\nID,Student name\n8,Zoë O'Neil\r9,李 明",
    }),
  )("is read the same from %s", async (_, text) => {
    expect(await names(text)).toEqual(["Ana Silva", "Zoë O'Neil", "李 明"]);
  });

  test.each([
    ["Name\nAna\n\nana", "Row 4 has the same name as row 2"],
    ["Name,Form\nAna,4B\n,4B", "Row 3 has no name"],
    ["Name\nSilva, Ana", "Row 2 has more cells than the header"],
    [`Ana\n${"a".repeat(41)}`, "Row 2 has a name of more than 40"],
    ["Ana,Bo,Cy", "Row 1 has several columns"],
    ['Ana\n"Bo\nCy', "Row 2 has a quotation mark"],
    ["Zo\uFFFD", "could not be read"],
    ["Name\n", "no names"],
    [Array.from({ length: 101 }, (_, n) => `Pupil ${n}`).join("\n"), "Row 101 is one too many"],
  ])("says what is wrong with %j", (text, cause) => expect(names(text)).rejects.toThrow(cause));

  test("comes back whole from its editor", async () => {
    const list = ["Silva, Ana", 'Bo "B" Li', "Cy"];
    expect(await names(writeSheet([["Name"], ...list.map((name) => [name])]))).toEqual(list);
  });
});

describe("a list of questions", () => {
  test.each(
    Object.entries({
      clean: "Question,Answer\n7 × 8,56\nHalf of 2000,1000\n",
      "no header": "7 × 8\t56\nHalf of 2000\t1000",
      "answers first": "56,7 × 8\n1000,Half of 2000",
      numbered: "Week 3\n1,7 × 8,56\n2,Half of 2000,1000",
      scientific: "7 × 8,5.6E+01\nHalf of 2000,1.00E+03",
      typed: "7 × 8 = 56\nHalf of 2000=1000",
      "another language's header": "Domanda;Risposta\n7 × 8;56\nHalf of 2000;1000",
      Excel:
        "\uFEFFWeek 3, set 1;;\r\n\r\nANSWER;Topic;question\r\n56,00;x;7 × 8\r\n;;\r\n1\u00a0000;y;Half of 2000\r\n",
    }),
  )("is read the same from %s", async (_, text) => {
    expect(await questions(text)).toEqual([
      { text: "7 × 8", answer: 56 },
      { text: "Half of 2000", answer: 1000 },
    ]);
  });

  test.each([
    ["7 × 8\n2 + 2,4", "Row 1 has no answer"],
    ["? + 4 = 9", "Row 1 has no answer"],
    ["n + 4 = 9", "Row 1 has no answer"],
    ["x + 4 = 9", "Row 1 has no answer"],
    ["2 + 2;4\n1 ÷ 2;0,5", "Row 2 has the answer “0,5”"],
    ["2 + 2,4\n2 - 3,-1", "Row 2 has the answer “-1”"],
    ["2 + 2,10000", "from 0 to 9999"],
    ["500 + 500;1.000", "thousands or a decimal"],
    ["2 + 2,4\n500 + 500,1,000", "Row 2 has more cells"],
    ["2 + 2,4\n2 + 2,5", "Row 2 asks the same as row 1"],
    [`${"?".repeat(41)},4`, "Row 1 has a question of more than 40"],
  ])("says what is wrong with %j", (text, cause) => expect(questions(text)).rejects.toThrow(cause));
});

test("any text gives a list or a message", async () => {
  const pieces = [
    "Name",
    "Answer",
    "Question",
    "Ana",
    "7",
    " = ",
    "Total",
    '"',
    ",",
    ";",
    "\t",
    "\n",
    "\r",
    " ",
    "\uFEFF",
  ];
  let seed = 1;
  const piece = () => {
    seed = (seed * 48271) % 0x7fffffff;
    return pieces[seed % pieces.length];
  };
  for (let n = 0; n < 2000; n++) {
    const text = Array.from({ length: n % 20 }, piece).join("");
    for (const read of [names, questions]) {
      const outcome = await read(text).catch((error: unknown) => error);
      expect(outcome instanceof ListError || (Array.isArray(outcome) && outcome.length > 0), text).toBe(true);
    }
  }
});
