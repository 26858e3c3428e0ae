import { maxNameLength, nameWords } from "../../generated/catalog";

function pick(words: string): string {
  const list = words.split(" ");
  return list[Math.floor(Math.random() * list.length)] ?? "";
}

export function inventName(): string {
  return nameWords.map(pick).join(" ");
}

/** Cuts text to so many characters as a reader, and the host, counts them. */
export function cut(text: string, length: number): string {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
    .slice(0, length)
    .join("");
}

/** A name as it is stored and sent. The host may change it further. */
export function tidyName(name: string): string {
  const spaced = name.normalize().replace(/[\s\p{Cc}]+/gu, " ");
  return cut(spaced.trim(), maxNameLength).trim();
}
