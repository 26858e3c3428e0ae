/** The common Latin keyboard layouts, for browsers that will not say which one is in use. */

const letters = (row: string) => Array.from(row, (letter) => `Key${letter}`);

/** The keys that layouts differ in, row by row. Digits are left out: players know that row by its numbers. */
export const printingKeys: readonly string[] = [
  ...["Minus", "Equal"],
  ...[...letters("QWERTYUIOP"), "BracketLeft", "BracketRight"],
  ...[...letters("ASDFGHJKL"), "Semicolon", "Quote", "Backslash"],
  ...[...letters("ZXCVBNM"), "Comma", "Period", "Slash"],
  ...["Backquote", "IntlBackslash"],
];

/** What each prints on `printingKeys`. */
const layouts = {
  qwerty: "-=qwertyuiop[]asdfghjkl;'\\zxcvbnm,./`\\",
  azerty: ")=azertyuiop^$qsdfghjklmù*wxcvbn,;:!²<",
  qwertz: "ß´qwertzuiopü+asdfghjklöä#yxcvbnm,.-^<",
  dvorak: "[]',.pyfgcrl/=aoeuidhtns-\\;qjkxbmwvz`\\",
  colemak: "-=qwfpgjluy;[]arstdhneio'\\zxcvbkm,./`\\",
};

function usualFor(language: string): string {
  if (/^(de|cs|sk|hu|sl|hr|bs|lb)\b|-(CH|LU)$/i.test(language)) return layouts.qwertz;
  if (/^fr\b(?!-CA)|^nl-BE$/i.test(language)) return layouts.azerty;
  return layouts.qwerty;
}

/** What every key prints, from the keys that are known. Among layouts that fit equally, the language decides. */
export function guessLayout(known: ReadonlyMap<string, string>, language: string): ReadonlyMap<string, string> {
  const fit = (layout: string) => printingKeys.filter((code, at) => known.get(code) === layout[at]).length;
  const best = Object.values(layouts).reduce((a, b) => (fit(b) > fit(a) ? b : a), usualFor(language));
  return new Map(printingKeys.map((code, at) => [code, known.get(code) ?? best.charAt(at)]));
}
