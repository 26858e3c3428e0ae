/** Checks the page's style sheets as the bundler leaves them, with their nesting undone and their prefixes added. */
import { readdir } from "node:fs/promises";
import type { Identifier } from "@mdn/browser-compat-data";
import { build } from "esbuild";
import { type ChildNode, type Declaration, parse } from "postcss";
import { target } from "./bundle";
import { compatibility, lackedBy } from "./compatibility";

const { properties, selectors, types, "at-rules": atRules } = compatibility.css;

/** What a browser may ignore at no cost but to the look. Each is matched against a whole declaration or selector. */
const cosmetic: Readonly<Record<string, RegExp>> = {
  // It may refine a layout, but not show a control's state.
  has: /^(?!.*:has\([^)]*:(checked|disabled|focus))/,
  // The text keeps the colour that it inherits.
  "color-mix": /^color:/,
  // What it would enlarge keeps its usual size.
  zoom: /^zoom: 1\./,
};

const cosmeticWholly =
  /^(cursor|resize|(-webkit-)?(tap-highlight|print-color|scrollbar)-.*|break-.*|overflow-clip-margin):|^@page/;

const units: readonly (readonly [RegExp, string])[] = [
  [/\dr?lh\b/, "lh"],
  [/\dr(cap|ch|ex|ic)\b/, "rch"],
  [/\dcap\b/, "cap"],
];

type Use = readonly [name: string, feature: Identifier | undefined];

const namesIn = (text: string, pattern: RegExp) => Array.from(text.matchAll(pattern), ([, name = ""]) => name);

function usesOfDeclaration({ prop, value }: Declaration): Use[] {
  const findFunction = (name: string) =>
    [types, types?.color, types?.gradient, types?.image].map((family) => family?.[name]).find(Boolean);
  return [
    [prop, properties?.[prop]],
    ...value.split(/[\s,]+/).map((word): Use => [word, properties?.[prop]?.[word]]),
    ...namesIn(value, /([\w-]+)\(/g).map((name): Use => [name, findFunction(name)]),
    ...units.filter(([unit]) => unit.test(value)).map(([, name]): Use => [name, types?.length?.[name]]),
  ];
}

function usesOf(node: ChildNode): { text: string; uses: Use[] } {
  if (node.type === "decl") return { text: String(node), uses: usesOfDeclaration(node) };
  if (node.type === "atrule") return { text: `@${node.name}`, uses: [[node.name, atRules?.[node.name]]] };
  const text = node.type === "rule" ? node.selector : "";
  return { text, uses: namesIn(text, /:([a-z][\w-]*)/g).map((name) => [name, selectors?.[name]]) };
}

function faultsOf(node: ChildNode): string[] {
  const { text, uses } = usesOf(node);
  // A browser that refuses a value keeps the one before it.
  const before = node.prev();
  const hasFallback = node.type === "decl" && before?.type === "decl" && before.prop === node.prop;
  if (cosmeticWholly.test(text) || (hasFallback && !text.includes("var("))) return [];
  const prefixed = node.type === "decl" && String(node.parent).includes(`-webkit-${node.prop}:`);
  return uses.flatMap(([name, feature]) => {
    const browsers = lackedBy(feature, prefixed ? ["-webkit-"] : []);
    return browsers && !cosmetic[name]?.test(text) ? [`${name} is not in ${browsers}: ${text}`] : [];
  });
}

export async function checkStyles(): Promise<string[]> {
  const sheets = (await readdir("src", { recursive: true })).filter((path) => path.endsWith(".css"));
  const entryPoints = sheets.map((path) => `src/${path}`);
  const { outputFiles } = await build({ entryPoints, target, outdir: "src", allowOverwrite: true, write: false });
  const faults = new Set<string>();
  for (const { path, text } of outputFiles) {
    parse(text).walk((node) => {
      for (const fault of faultsOf(node)) faults.add(`${path}: ${fault}`);
    });
  }
  return [...faults];
}
