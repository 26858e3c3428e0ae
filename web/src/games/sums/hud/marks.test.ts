import { describe, expect, it } from "vitest";
import type { Member } from "../../../sdk/frame";
import { csvOf, type Row, settleRows } from "./marks";

function row(name: string, change: Partial<Member> = {}): Row {
  const marks = [
    { right: 3, wrong: 1, seconds: 2 },
    { right: 0, wrong: 0, seconds: 0 },
    { right: 1, wrong: 3, seconds: 6 },
  ];
  return { member: { id: 1, player: 0, name, score: 45, bot: false, ...change } as Member, character: 2, marks };
}

const lineFor = (name: string) => csvOf([row(name)]).split("\r\n")[1];

describe("the spreadsheet", () => {
  it("has a heading for each number, and leaves blank what was not tried", () => {
    const [heading] = csvOf([]).split("\r\n");
    expect(lineFor("Zoë")).toBe("1,Zoë,no,Artist,45,3,1,75,2.0,0,0,,,1,3,25,6.0,4,4,50,3.0");
    expect(heading?.split(",")).toHaveLength(21);
    expect(heading).toMatch(/^\uFEFFPlace,Name,/);
  });

  it("keeps commas and quotes inside a name", () => {
    expect(lineFor('A, "B"')).toContain('1,"A, ""B""",no');
  });

  it.each(["=1+1", "+1", "-1", "@SUM(A1)", " =1", "＝1"])("makes plain text of the name %s", (name) => {
    expect(lineFor(name)).toContain(`1,'${name},no`);
  });
});

describe("the results of a round that is over", () => {
  const nobody = () => undefined;

  it("take a score that comes late", () => {
    const late = row("Ana", { score: 60 });
    expect(settleRows([row("Ana")], [late], nobody)).toEqual([late]);
  });

  it("are not wiped by the next round's blank score or blank marks", () => {
    const final = row("Ana");
    expect(settleRows([final], [row("Ana", { score: 0 })], nobody)).toEqual([final]);
    expect(settleRows([final], [{ ...final, marks: [] }], nobody)).toEqual([final]);
  });

  it("keep a person who leaves, and not a bot", () => {
    const person = row("Ana");
    expect(settleRows([person, row("Fizz", { id: 2, bot: true })], [], nobody)).toEqual([person]);
  });
});
