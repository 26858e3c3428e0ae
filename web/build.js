// Builds the page into dist/, or into the directory named by the first argument.
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const root = import.meta.dirname;
const out = resolve(process.argv[2] ?? join(root, "dist"));
const assets = join(out, "assets");

/** index.html names each of its source files as {{path}}. */
const placeholder = /\{\{(.+?)\}\}/g;

const template = await readFile(join(root, "index.html"), "utf8");
const sources = Array.from(template.matchAll(placeholder), (match) => match[1]);
const linked = (path) => sources.some((source) => join(root, source) === path);

/** What index.html links stays a file. A style sheet that a script imports is text, for a shadow root to adopt. */
const loaders = {
  name: "loaders",
  setup(bundler) {
    bundler.onLoad({ filter: /\.svg$/ }, async ({ path }) => ({
      contents: await readFile(path),
      loader: linked(path) ? "copy" : "file",
    }));
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      if (linked(path)) return undefined;
      const sheet = await build({ entryPoints: [path], bundle: true, minify: true, write: false });
      return { contents: sheet.outputFiles[0].text, loader: "text" };
    });
  },
};

function bundle() {
  return build({
    absWorkingDir: root,
    entryPoints: sources,
    outdir: assets,
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
    assetNames: "[name]-[hash]",
    loader: { ".wasm": "file" },
    plugins: [loaders],
    bundle: true,
    splitting: true,
    format: "esm",
    target: "es2022",
    minify: true,
    metafile: true,
    write: false,
  });
}

function link(outputs) {
  return template.replace(placeholder, (_, source) => {
    const built = Object.entries(outputs).find(
      ([, output]) => (output.entryPoint ?? Object.keys(output.inputs)[0]) === source,
    );
    return `assets/${basename(built[0])}`;
  });
}

/** Writes a file and its gzipped sibling, and returns the sibling's size. */
async function emit(path, contents) {
  const packed = gzipSync(contents, { level: 9 });
  await Promise.all([writeFile(path, contents), writeFile(`${path}.gz`, packed)]);
  return packed.length;
}

function partOf(path) {
  if (!path.endsWith(".wasm")) return "page";
  return basename(path).startsWith("host") ? "host's core, on demand" : "core";
}

const { outputFiles, metafile } = await bundle().catch(() => process.exit(1));

await rm(assets, { recursive: true, force: true });
await mkdir(assets, { recursive: true });
const sizes = { core: 0, page: await emit(join(out, "index.html"), link(metafile.outputs)) };
for (const { path, contents } of outputFiles) {
  sizes[partOf(path)] = (sizes[partOf(path)] ?? 0) + (await emit(path, contents));
}
for (const [part, bytes] of Object.entries(sizes)) {
  console.log(`${part}: ${Math.round(bytes / 1000)} KB gzipped`);
}
