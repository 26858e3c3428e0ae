/** Reads a class list. */
import { maxClassList, maxPupilName } from "../../../../generated/catalog";
import { charactersOf } from "../../../../sdk/store/names";
import { columnOf, filled, isTotal, type List, ListError, leftOut, quoted, type Row, splitAtHeader } from "./sheet";

const person = "(pupil|student|child|learner)s?";
const whole = new RegExp(`^((${person})?(full|display)?names?|${person}|nom|nombre|naam)$`);
const first = new RegExp(
  `^(${person}|legal|preferred)?((first|given|fore|christian)(names?)?|vorname|prenom|voornaam)$`,
);
const last = new RegExp(`^(${person}|legal|preferred)?((last|family|sur)(names?)?|nachname|apellidos?|achternaam)$`);

const hasLetters = (text: string) => /\p{L}/u.test(text);

export function readNames(rows: readonly Row[]): List<string> {
  const notes: string[] = [];
  const { header, body } = splitAtHeader(rows, (row) => [whole, first, last].some((it) => columnOf(row, it) >= 0));
  if (header) notes.push(...titlesAbove(rows, header));
  else notes.push(...body.splice(0, countTitles(body)).map((row) => leftOut(row, "a title")));
  const columns = header ? namedColumns(header) : guessColumns(body);
  const seen = new Map<string, Row>();
  const items: string[] = [];
  for (const row of body) {
    if (isTotal(row)) {
      notes.push(leftOut(row, "a total"));
      continue;
    }
    if (header && row.cells.slice(header.cells.length).some(Boolean))
      throw new ListError("has more cells than the header. Put a name that has a comma in quotation marks.", row);
    const name = checkName(columns.flatMap((column) => row.cells[column] || []).join(" "), row);
    const twin = seen.get(name.toLowerCase());
    if (twin)
      throw new ListError(`has the same name as row ${twin.number}, ${quoted(name)}. Add an initial to one.`, row);
    if (items.length === maxClassList)
      throw new ListError(`is one too many: a class has at most ${maxClassList} names.`, row);
    seen.set(name.toLowerCase(), row);
    items.push(name);
  }
  if (items.length === 0) throw new ListError("There are no names in this.");
  return { items, notes };
}

function titlesAbove(rows: readonly Row[], header: Row): string[] {
  return rows.slice(0, rows.indexOf(header)).map((row) => leftOut(row, "a title"));
}

function checkName(name: string, row: Row): string {
  if (!hasLetters(name))
    throw new ListError(name ? `has ${quoted(name)} where a name should be.` : "has no name.", row);
  if (charactersOf(name).length > maxPupilName)
    throw new ListError(`has a name of more than ${maxPupilName} characters. Shorten it.`, row);
  return name;
}

/** Beside a column of first or last names, one that is headed "Name" has the other half. */
function namedColumns(header: Row): number[] {
  const [name = -1, given = -1, family = -1] = [whole, first, last].map((it) => columnOf(header, it));
  const complete = columnOf(header, /(full|display)name/) >= 0 && (given < 0 || family < 0);
  if (complete || (given < 0 && family < 0)) return [name];
  return [given < 0 ? name : given, family < 0 ? name : family].filter((column) => column >= 0);
}

/** With no header, a title is a lone cell above rows of several, or one with a digit above names that have none. */
function countTitles(rows: readonly Row[]): number {
  const lone = (row: Row) => filled(row).length === 1;
  const numbered = (row: Row) => lone(row) && /\d/.test(filled(row).join());
  const likeTitle =
    rows.filter(lone).length * 2 <= rows.length ? lone : rows.filter(numbered).length * 2 < rows.length && numbered;
  return likeTitle ? rows.findIndex((row) => !likeTitle(row)) : 0;
}

/** The columns of words. Those of numbers, dates and addresses are passed over. */
function guessColumns(rows: readonly Row[]): number[] {
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  if (width === 1) return [0];
  const isName = (cell = "") => hasLetters(cell) && !/[@\d]/.test(cell);
  const columns = [...Array(width).keys()].filter((column) => rows.some(({ cells }) => isName(cells[column])));
  if (columns.length <= 2) return columns;
  const crowded = rows.find(({ cells }) => cells.filter(isName).length > 2) ?? rows[0];
  throw new ListError(
    "has several columns of words. Put one pupil on each row, and head the names’ column “Name”.",
    crowded,
  );
}
