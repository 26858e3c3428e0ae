/** Writes CSV as the server does in signal/results.go. */

export type Cell = string | number | boolean | undefined;

/**
 * Where a spreadsheet would begin a formula, even in quotes: at the start of a text, or after what it takes for a
 * separator in some countries. An apostrophe there keeps it text.
 */
const formulaStart = /(^|[;\t\r\n])([\s"]*[=+\-@＝＋－＠])/g;

function field(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  const text = cell.replace(formulaStart, "$1'$2");
  return /[",\r\n]|^\s/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** It begins with a byte-order mark, without which Excel does not read the file as UTF-8. */
export function writeCsv(rows: readonly (readonly Cell[])[]): string {
  return `\uFEFF${rows.map((row) => `${row.map(field).join(",")}\r\n`).join("")}`;
}
