/** Reads a list of questions. */
import { maxAnswer, maxQuestions, maxQuestionText } from "../../../../generated/catalog";
import type { Question } from "../../../../wasm/class";
import { columnOf, filled, isTotal, type List, ListError, leftOut, quoted, type Row, splitAtHeader } from "./sheet";

const asks = /^(questions?(text)?|problems?|sums?|prompts?|facts?|q|frage|aufgabe|pregunta|vraag)$/;
const answers = /^((correct|right)?answers?|solutions?|results?|a|antwort|losung|reponse|respuesta|antwoord)$/;

const isNumber = (cell = "") => /^[-+−]?[\d.,\s]+$/.test(cell);

export function readQuestions(sheet: readonly Row[]): List<Question> {
  const rows = sheet.map(splitAtEquals);
  const { header, body } = splitAtHeader(rows, (row) => columnOf(row, asks) >= 0 && columnOf(row, answers) >= 0);
  const titles = header ? rows.slice(0, rows.indexOf(header)) : body.splice(0, countTitles(body));
  const notes = titles.map((row) => leftOut(row, "a title"));
  const [asked, answered] = header ? [columnOf(header, asks), columnOf(header, answers)] : guessColumns(body);
  const width = header?.cells.length ?? Math.max(asked, answered) + 1;
  const seen = new Map<string, { row: Row; answer: number }>();
  const items: Question[] = [];
  for (const row of body) {
    if (isTotal(row)) {
      notes.push(leftOut(row, "a total"));
      continue;
    }
    if (row.cells.slice(width).some(Boolean))
      throw new ListError(
        "has more cells than a question and its answer. Put any text that has a comma in quotation marks.",
        row,
      );
    const question = { text: checkText(row.cells[asked], row), answer: readAnswer(row.cells[answered], row) };
    const twin = seen.get(question.text);
    if (twin && twin.answer !== question.answer)
      throw new ListError(`asks the same as row ${twin.row.number}, with another answer.`, row);
    if (items.length === maxQuestions)
      throw new ListError(`is one too many: a list has at most ${maxQuestions} questions.`, row);
    seen.set(question.text, { row, answer: question.answer });
    items.push(question);
  }
  if (items.length === 0)
    throw new ListError("There are no questions in this. Each row needs a question and its answer.");
  return { items, notes };
}

/** People type "7 × 8 = 56". In "? + 4 = 9" or "n + 4 = 9" the number after the sign is no answer. */
function splitAtEquals(row: Row): Row {
  const [, text, answer] = (row.cells.length === 1 && /^([^=?_□]+?) ?= ?(\d+)$/.exec(row.cells[0] ?? "")) || [];
  const hasUnknown = /(^|\P{L})[a-z](\P{L}|$)/iu.test(text?.replace(/\d ?x ?(?=\d)/gi, "") ?? "");
  return text && answer && !hasUnknown ? { ...row, cells: [text, answer] } : row;
}

/** With no header, the titles are the first rows that have neither a number for an answer nor a sum in them. */
function countTitles(rows: readonly Row[]): number {
  const asksSomething = (row: Row) =>
    row.cells.some((cell) => isNumber(cell) || /\?|\d ?[+×x*÷=] ?\d|\d [-−/] \d/.test(cell));
  return Math.max(0, rows.findIndex(asksSomething));
}

/** The first column with text has the questions. The answers are after it, or else before. */
function guessColumns(rows: readonly Row[]): [asked: number, answered: number] {
  const cells = rows.find((row) => filled(row).length > 1)?.cells ?? [];
  const asked = Math.max(
    0,
    cells.findIndex((cell) => cell && !isNumber(cell)),
  );
  return [asked, asked > 0 && asked === cells.length - 1 ? asked - 1 : asked + 1];
}

function checkText(text: string | undefined, row: Row): string {
  if (!text) throw new ListError("has no question.", row);
  if ([...text].length > maxQuestionText)
    throw new ListError(`has a question of more than ${maxQuestionText} characters. Shorten it.`, row);
  return text;
}

function readAnswer(cell: string | undefined, row: Row): number {
  if (!cell) throw new ListError("has no answer. It goes in the column after the question.", row);
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(cell))
    throw new ListError(
      `has the answer ${quoted(cell)}, which could be thousands or a decimal. Write it with digits only.`,
      row,
    );
  const [, digits] = /^['+]?(\d+|\d{1,3} \d{3}|\d\.\d+E\+\d+)([.,]0+)?$/.exec(cell.normalize("NFKC")) ?? [];
  const answer = Number(digits?.replace(" ", ""));
  if (Number.isInteger(answer) && answer <= maxAnswer) return answer;
  throw new ListError(`has the answer ${quoted(cell)}. An answer is a whole number from 0 to ${maxAnswer}.`, row);
}
