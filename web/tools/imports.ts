/**
 * Makes a lazy import safe to try again. A browser remembers a module that failed to load for as long as the page
 * lives, and also fails all that import it. So an import first fetches its files, and runs only once they are cached.
 */
import { createHash } from "node:crypto";
import { basename } from "node:path";
import type { Metafile } from "esbuild";

/** It is added to each script that needs it. A script fetches no file twice, so what has been imported needs no cache. */
const fetchFirst = `function fetchFirst(files){return Promise.all(files.map(async file=>{
if(fetchFirst[file])return;
const response=await fetch(new URL(file,import.meta.url));
if(!response.ok)throw new Error("the game's code is missing (HTTP "+response.status+")");
await response.blob();
fetchFirst[file]=true}))}`;

/** For the end of each script. Scripts are named before they are rewritten, and this gives them new names if need be. */
export const rewriteMark = `//${createHash("sha256").update(fetchFirst).digest("hex").slice(0, 6)}`;

/** An output, and all that loads with it. */
function closure({ outputs }: Metafile, output: string): Set<string> {
  const found = new Set([output]);
  for (const path of found) {
    for (const next of outputs[path]?.imports ?? []) if (next.kind === "import-statement") found.add(next.path);
  }
  return found;
}

/** Rewrites the lazy imports of a script, which `output` names as the metafile does. */
export function fetchBeforeImports(script: string, output: string, metafile: Metafile): string {
  const loaded = closure(metafile, output);
  const lazy = metafile.outputs[output]?.imports.filter(({ kind }) => kind === "dynamic-import") ?? [];
  let rewritten = script;
  for (const target of new Set(lazy.map(({ path }) => path))) {
    const call = `import("./${basename(target)}")`;
    if (!script.includes(call)) throw new Error(`${output} has no ${call} to rewrite`);
    const files = [...closure(metafile, target)].filter((path) => !loaded.has(path)).map((path) => basename(path));
    rewritten = rewritten.replaceAll(call, `fetchFirst(${JSON.stringify(files)}).then(()=>${call})`);
  }
  return lazy.length > 0 ? `${rewritten}\n${fetchFirst}\n` : script;
}
