import { maxNameLength, nameWords } from "../../generated/catalog";

function pick(words: string): string {
  const list = words.split(" ");
  return list[Math.floor(Math.random() * list.length)] ?? "";
}

export function inventName(): string {
  return nameWords.map(pick).join(" ");
}

/** For Firefox before 125: a flag, or a code point with its accents, its skin tone and whatever is joined to it. */
const character = /\p{RI}{2}|.(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/gsu;

/** Splits text into characters as a reader, and the host, counts them. */
export function charactersOf(text: string): string[] {
  if (!Intl.Segmenter) return text.match(character) ?? [];
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** Cuts text to so many characters. */
export function cut(text: string, length: number): string {
  return charactersOf(text).slice(0, length).join("");
}

/** A name as it is stored and sent. The host may change it further. */
export function tidyName(name: string): string {
  const spaced = name.normalize().replace(/[\s\p{Cc}]+/gu, " ");
  return cut(spaced.trim(), maxNameLength).trim();
}
