/** Builds what the server embeds into dist/: index.html, embed.js, and assets named by their content. */
import { mkdir, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants } from "node:zlib";
import type { Metafile, OutputFile } from "esbuild";
import { gzip } from "libdeflate";
import { bundle } from "./bundle";

const out = "dist";
const assets = join(out, "assets");
const embedSource = "src/embed.ts";

/** index.html names each of its files as {{source path}}. */
const placeholder = /\{\{(.+?)\}\}/g;

/** The address, relative to the page, of what a source file became. */
function built({ outputs }: Metafile, source: string): string {
  const found = Object.entries(outputs).find(([, output]) => {
    const from = output.entryPoint ?? Object.keys(output.inputs)[0];
    return from === source;
  });
  if (!found) throw new Error(`nothing was built from ${source}`);
  return `assets/${basename(found[0])}`;
}

/**
 * Writes an asset compressed, both ways. The server unpacks it for the rare client that takes neither. The name holds
 * the hash, so a file that is there is right.
 */
async function emit({ path, contents }: OutputFile, present: readonly string[]): Promise<void> {
  if (present.includes(`${basename(path)}.gz`)) return;
  // Brotli's top quality saves another tenth, and takes twenty times as long.
  const brotli = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };
  await writeFile(`${path}.br`, await promisify(brotliCompress)(contents, brotli));
  // Over plain HTTP a browser takes only gzip. This is a twentieth smaller than zlib's best, and no slower.
  await writeFile(`${path}.gz`, gzip(contents, 12));
}

async function report(files: readonly OutputFile[]): Promise<void> {
  const sizes = new Map<string, number>();
  for (const { path } of files) {
    const part = path.endsWith(".wasm") ? `${basename(path).split("-")[0]}'s core` : "scripts and pictures";
    sizes.set(part, (sizes.get(part) ?? 0) + (await stat(`${path}.gz`)).size);
  }
  for (const [part, bytes] of sizes) console.log(`${part}: ${Math.round(bytes / 1000)} KB gzipped`);
}

const template = await readFile("index.html", "utf8");
const linked = Array.from(template.matchAll(placeholder), ([, source = ""]) => source);
const { outputFiles, metafile } = await bundle("files", {
  entryPoints: [...linked, embedSource],
  outdir: assets,
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  assetNames: "[name]-[hash]",
  splitting: true,
  format: "esm",
}).catch(() => process.exit(1));

await mkdir(assets, { recursive: true });
const present = await readdir(assets);
const wanted = outputFiles.flatMap(({ path }) => [`${basename(path)}.gz`, `${basename(path)}.br`]);
for (const name of present) if (!wanted.includes(name)) await rm(join(assets, name));
await Promise.all(outputFiles.map((file) => emit(file, present)));
await writeFile(
  join(out, "index.html"),
  template.replace(placeholder, (_, source: string) => built(metafile, source)),
);
await writeFile(join(out, "embed.js"), `export * from "./${built(metafile, embedSource)}";\n`);
await report(outputFiles);
