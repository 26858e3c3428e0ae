/** The text of a News cue, whose columns each hold three bytes of UTF-8, lowest first. */
export function decodeNews(columns: readonly number[]): string {
  const bytes = columns.flatMap((column) => [column & 255, (column >> 8) & 255, column >> 16]);
  return new TextDecoder().decode(Uint8Array.from(bytes.filter((byte) => byte !== 0)));
}
