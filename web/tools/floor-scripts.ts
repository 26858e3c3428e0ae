/** Checks the page's types against a copy of the compiler's libraries from which all that is too new has been taken. */
import { spawnSync } from "node:child_process";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { compatibility, lackedBy } from "./compatibility";

/** What each file uses only where the browser has it, or can do without. */
const guarded: Readonly<Record<string, readonly string[]>> = {
  "src/app/clip/clip.ts": ["share", "canShare"],
  "src/app/play/screen.ts": ["userActivation"],
  "src/app/play/wake-lock.ts": ["wakeLock", "release", "released"],
  "src/app/ui/class/projector.tsx": ["requestFullscreen"],
  "src/app/ui/menu/options.tsx": ["fullscreenEnabled", "requestFullscreen", "exitFullscreen"],
  "src/sdk/input/mouse.ts": ["movementX", "movementY"],
  "src/sdk/input/pointer.ts": ["requestPointerLock", "exitPointerLock", "pointerLockElement"],
  "src/sdk/store/names.ts": ["Segmenter"],
  "src/sdk/styles.ts": ["adoptedStyleSheets", "replaceSync"],
  "src/wasm/load.ts": ["DecompressionStream"],
};

/** Old members of a window and a response, which the library documents as a worker's and a request's newer ones. */
const misfiled = ["requestAnimationFrame", "cancelAnimationFrame", "body"];

const folder = "build/floor";

function compile(...options: string[]): string[] {
  const { stdout, error } = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", ...options], {
    encoding: "utf8",
  });
  if (error) throw error;
  return stdout.split(/\r?\n/);
}

/** Renames each declaration that is too new, and notes who lacks it. The libraries have one declaration to a line. */
function withoutTheNew(library: string, lacking: Map<string, string>): string {
  const { api, javascript } = compatibility;
  const { builtins } = javascript;
  let owner = "";
  let documented: string[] = [];
  const strip = (line: string) => {
    // A member of a mixin is known by the interface that its documentation names.
    documented = /\/docs\/Web\/API\/(\w+)\/(\w+)/.exec(line)?.slice(1) ?? documented;
    owner = /^\s*(?:interface|declare var|declare namespace) (\w+?)(?:Constructor)?\b/.exec(line)?.[1] ?? owner;
    const global = /^\s*(?:declare )?(?:var|const|function) (\w+)/.exec(line)?.[1];
    const name = global ?? /^ +(?:readonly |get |set )?(\w+)\??[(:<]/.exec(line)?.[1];
    if (!name) return line;
    const [page = "", member = ""] = documented;
    documented = [];
    const unlinked = global
      ? (api[name] ?? builtins?.Intl?.[name])
      : builtins?.[owner.replace(/^Readonly/, "")]?.[name];
    const browsers = lackedBy(
      member.replace(/_static$/, "") === name ? (api[page]?.[member] ?? api[member]) : unlinked,
    );
    if (!browsers || misfiled.includes(name)) return line;
    lacking.set(name, browsers);
    const renamed = line.replace(new RegExp(`\\b${name}\\b`), `tooNew_${name}`);
    // Node's types, which some packages bring in, would supply a global that is merely missing.
    return line.startsWith("declare var") ? `declare var ${name}: unknown; ${renamed}` : renamed;
  };
  return library.split("\n").map(strip).join("\n");
}

export async function checkScripts(): Promise<string[]> {
  const libraries = compile("--listFilesOnly").filter((path) => /^lib\..*\.d\.ts$/.test(basename(path)));
  if (libraries.length === 0) throw new Error("the compiler has listed no libraries");
  const lacking = new Map<string, string>();
  const texts = await Promise.all(libraries.map((path) => readFile(path, "utf8")));
  const stripped = texts.map((text) => withoutTheNew(text.replace(/^\/\/\/ <reference.*/gm, ""), lacking));
  await mkdir(folder, { recursive: true });
  await Promise.all(stripped.map((text, at) => writeFile(join(folder, `${at}.d.ts`), text)));
  const config = {
    extends: "../../tsconfig.json",
    compilerOptions: { noLib: true, lib: null },
    include: ["../../src"],
    files: stripped.map((_, at) => `${at}.d.ts`),
  };
  await writeFile(join(folder, "tsconfig.json"), JSON.stringify(config));

  const unused = new Set(Object.entries(guarded).flatMap(([file, names]) => names.map((name) => `${file}: ${name}`)));
  const faults = compile("--project", folder, "--pretty", "false").flatMap((line) => {
    const [, file = "", row, name = ""] = /^(.+?)\((\d+),\d+\): error [^']*'(\w+)'/.exec(line) ?? [];
    unused.delete(`${file}: ${name}`);
    if (!lacking.has(name) || guarded[file]?.includes(name)) return [];
    return [`${file}:${row}: ${name} is not in ${lacking.get(name)}`];
  });
  // These also show that the check still finds what it should.
  return [...faults, ...Array.from(unused, (use) => `${use} is listed as guarded, but no use of it was found`)];
}
