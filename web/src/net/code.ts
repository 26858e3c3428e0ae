/** Room codes, as they are made and as people type them. */

import { codeAlphabet, codeLength, shortCodeLength } from "../generated/bridge";

/** The alphabet has one character of each group that looks alike. This is what somebody who types another has seen. */
const lookAlikes: Readonly<Record<string, string>> = {
  0: "D",
  O: "D",
  Q: "D",
  1: "J",
  I: "J",
  L: "J",
  Z: "2",
  S: "5",
  G: "6",
  B: "8",
  U: "V",
};

/** Cyrillic and Greek capitals that cannot be told from Latin ones, which is what those keyboards offer. */
const foreign = "АВСЕНКМОРТУХΑΒΕΖΗΙΚΜΝΟΡΤΥΧ";
const latin = "ABCEHKMOPTYXABEZHIKMNOPTYX";

/** No code of a server begins with this, so a page knows where to look without asking. */
const offlineMark = "A";

/** A code for a room that lives in this browser. */
export function newOfflineCode(): string {
  const chances = crypto.getRandomValues(new Uint32Array(codeLength - 1));
  return offlineMark + Array.from(chances, (chance) => codeAlphabet[chance % codeAlphabet.length]).join("");
}

export function isOfflineCode(code: string): boolean {
  return code.startsWith(offlineMark);
}

/** Whether a code has the length of one. Rooms that an earlier release made have short ones. */
export function isWholeCode(code: string): boolean {
  return code.length === codeLength || code.length === shortCodeLength;
}

/** A code as people see it: two groups of four. */
export function showCode(code: string): string {
  return code.length === codeLength ? `${code.slice(0, codeLength / 2)}-${code.slice(codeLength / 2)}` : code;
}

/** The key in an owner's link, which may have words around it. */
export function readOwnerKey(text: string): string | undefined {
  return /#owner=([\w-]{1,128})/.exec(text)?.[1];
}

/** Bounds the work on a link that is built to hold links without end. */
const maxNestedLinks = 3;

/** The code in what a person typed or pasted, which may be a whole link with words around it. */
export function readCode(text: string): string {
  return readLinked(text, maxNestedLinks);
}

function readLinked(text: string, depth: number): string {
  if (depth < 0) return "";
  const inPath = /^.*\/r\/([^/?#\s]*)/is.exec(text)?.[1];
  const inQuery = /[?&]room=([^&#\s]*)/i.exec(text)?.[1];
  // Either may itself be a link, and a sub-path may have a part called "r".
  const parts = [inPath, inQuery].filter((part) => part !== undefined);
  const linked = parts.map((part) => readLinked(unescaped(part), depth - 1));
  if (linked.length > 0) return linked.find(isWholeCode) ?? linked[0] ?? "";
  const words = text.split(/\s+/).map(spell).filter(Boolean);
  const [before = "", last = ""] = ["", ...words].slice(-2);
  // As in "room K7M2 PX4D", "room K7M2-PX4D" and "room K7M2P".
  if (before.length === codeLength / 2 && last.length === before.length) return before + last;
  return isWholeCode(last) ? last : words.join("");
}

function spell(typed: string): string {
  return Array.from(typed.normalize("NFKD").toUpperCase(), (letter) => latin[foreign.indexOf(letter)] ?? letter)
    .map((letter) => lookAlikes[letter] ?? letter)
    .join("")
    .replace(/[^A-Z0-9]/g, "");
}

/** Undoes the escapes of an address. */
export function unescaped(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    // A stray percent sign is dropped with the other punctuation.
    return segment;
  }
}
