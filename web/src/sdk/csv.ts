/** Writes CSV where there may be no server. signal/testdata/cells.json holds it to signal/spreadsheet.go. */

export type Cell = string | number | boolean | undefined;

/**
 * Where a spreadsheet would begin a formula, even in quotes: at the start of a text, or after what it takes for a
 * separator in some countries. An apostrophe there keeps it text.
 */
const formulaStart = /(^|[;\t\r\n])([\s"]*[=+\-@＝＋－＠])/g;

const signs = String.raw`[\s.,:/\-%$£€()]`;
const month =
  "(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?)";
/** A text that a spreadsheet would turn into a number, a date or a time: 007, 3-4, 1/2, 3:4, 1e5, May 2. */
const readAsValue = new RegExp(
  String.raw`^${signs}*(${month}${signs}*)?\d(\d|${signs}|e\+?\d|[ap]m?$|${month})*$`,
  "i",
);

function field(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  const guarded = cell.replace(formulaStart, "$1'$2");
  const text = readAsValue.test(guarded) ? `'${guarded}` : guarded;
  return /[",\r\n]|^\s/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** It begins with a byte-order mark, without which Excel does not read the file as UTF-8. */
export function writeCsv(rows: readonly (readonly Cell[])[]): string {
  return `\uFEFF${rows.map((row) => `${row.map(field).join(",")}\r\n`).join("")}`;
}
