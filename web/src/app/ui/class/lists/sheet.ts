/** Reads what a spreadsheet has saved or copied into rows of cells. */

/** Far above a list of 200 lines with every column that a school's register has. */
export const maxSheetLength = 1 << 20;

export interface Row {
  /** As the spreadsheet numbers it. */
  number: number;
  cells: string[];
}

/** What a reader has made of a sheet. `notes` say what it has left out. */
export interface List<Item> {
  items: Item[];
  notes: string[];
}

/** Its message is for the teacher. */
export class ListError extends Error {
  constructor(cause: string, row?: Row) {
    super(row ? `Row ${row.number} ${cause}` : cause);
  }
}

/** In order of preference: a comma is the likeliest to be part of a cell. */
const delimiters = ["\t", ";", ","];

/** The rows that have anything in them, without the columns that have not. */
export async function readSheet(text: string): Promise<Row[]> {
  if (text.length > maxSheetLength) throw new ListError("That is too long to be a list.");
  if (text.includes("\uFFFD") || text.includes("\0"))
    throw new ListError(
      "Some of this text could not be read. Save it as “CSV UTF-8”, or copy the cells and paste them.",
    );
  const { default: Papa } = await import("papaparse");
  // Excel may begin a file by naming its delimiter, in a line that is no row.
  const lines = text.replace(/^\uFEFF?sep=.\r?\n/i, "").replace(/\r\n?/g, "\n");
  // The library's own guess goes by the first rows, and a title there misleads it.
  const tries = delimiters.map((delimiter) => Papa.parse<string[]>(lines, { delimiter, newline: "\n" }));
  const split = ({ data }: { data: string[][] }) => data.filter((cells) => cells.length > 1).length;
  const { data, errors } = tries.reduce((best, next) => (split(next) > split(best) ? next : best));
  const [error] = errors;
  if (error)
    throw new ListError("has a quotation mark that is not closed.", { number: (error.row ?? 0) + 1, cells: [] });
  const rows = data
    .map((cells, at) => ({ number: at + 1, cells: cells.map(tidy) }))
    .filter((row) => filled(row).length > 0);
  const used = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, column) => (cell ? [column] : []))));
  return rows.map(({ number, cells }) => ({ number, cells: cells.filter((_, column) => used.has(column)) }));
}

function tidy(cell: string): string {
  return cell
    .normalize()
    .replace(/[\u200B\uFEFF]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

export const filled = ({ cells }: Row) => cells.filter(Boolean);

export const quoted = (text: string) => `“${text.length > 50 ? `${text.slice(0, 50)}…` : text}”`;

export const leftOut = (row: Row, as: string) =>
  `Row ${row.number}, ${quoted(filled(row).join(" "))}, is left out as ${as}.`;

/** The column whose heading is one of some words, whatever its case, accents and punctuation, or -1. */
export function columnOf({ cells }: Row, headings: RegExp): number {
  const letters = (cell: string) =>
    cell
      .replace(/\(.*\)/, "")
      .normalize("NFD")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, "");
  return cells.findIndex((cell) => headings.test(letters(cell)));
}

/** The header, if there is one, and the rows under it. A header that a page break has repeated is no row. */
export function splitAtHeader(rows: readonly Row[], isHeader: (row: Row) => boolean): { header?: Row; body: Row[] } {
  let at = rows.findIndex(isHeader);
  if (at < 0) return { body: [...rows] };
  // A title may read like a header.
  for (let next = rows[at + 1]; next && isHeader(next); next = rows[at + 1]) at++;
  return { header: rows[at], body: rows.slice(at + 1).filter((row) => !isHeader(row)) };
}

/** A row that a spreadsheet adds under a list. */
export const isTotal = (row: Row) => /^(grand )?totals?\b[\s:\d]*$/i.test(filled(row)[0] ?? "");

/** Lines that `readSheet` reads back as these cells. */
export function writeSheet(rows: readonly (readonly string[])[]): string {
  const field = (cell: string) => (/[",;]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return rows.map((cells) => cells.map(field).join("\t")).join("\n");
}
