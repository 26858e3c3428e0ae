/**
 * Builds what the server embeds: index.html, admin.html, embed.js, client.js, the web app's files, and assets named by their content.
 *
 *     page.js FOLDER [draft]
 *
 * A draft is for `make dev`. It is quick to build and large to download, and has dev.js too.
 */
import { mkdir, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { basename, join, relative } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzipSync } from "node:zlib";
import type { Metafile, OutputFile } from "esbuild";
import { gzip } from "libdeflate";
import { withoutContainerQueries } from "../src/floor";
import { bundle, bundleText } from "./bundle";
import { oneChunkFor } from "./first-chunk";
import { fetchBeforeImports, rewriteMark } from "./imports";
import { webApp } from "./web-app";

const [, , out = "dist", mode] = process.argv;
const draft = mode === "draft";
const carriage = draft ? "draft" : "files";
const assets = join(out, "assets");
const embedSource = "src/embed.ts";
const mountSource = "src/mount.ts";
const devSource = "src/dev.ts";
const clientSource = "src/client/index.ts";
const adminSource = "src/admin/main.tsx";
const iconSource = "src/app/ui/icon.svg";

type Asset = Pick<OutputFile, "path" | "contents">;

/** A document names each of its files as {{source path}}, and what else the build makes as {{name}}. */
const placeholder = /\{\{(.+?)\}\}/g;
const isSource = (name: string) => name.startsWith("src/");

/** The address, relative to the page, of what a source file became. */
function built({ outputs }: Metafile, source: string): string {
  const found = Object.entries(outputs).find(([, output]) => {
    const from = output.entryPoint ?? Object.keys(output.inputs)[0];
    return from === source;
  });
  if (!found) throw new Error(`nothing was built from ${source}`);
  return `assets/${basename(found[0])}`;
}

/** The address of the chunk that a source file is a part of. */
function chunkWith({ outputs }: Metafile, source: string): string {
  const found = Object.entries(outputs).find(([, { inputs }]) => source in inputs);
  if (!found) throw new Error(`no chunk holds ${source}`);
  return `assets/${basename(found[0])}`;
}

/**
 * Writes an asset compressed, both ways. The server unpacks it for the rare client that takes neither. The name holds
 * the hash, so a file that is there is right.
 */
async function emit({ path, contents }: Asset, present: readonly string[]): Promise<void> {
  if (present.includes(`${basename(path)}.gz`)) return;
  if (draft) return writeFile(`${path}.gz`, gzipSync(contents, { level: 0 }));
  // Brotli's top quality saves another tenth, and takes twenty times as long.
  const brotli = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };
  await writeFile(`${path}.br`, await promisify(brotliCompress)(contents, brotli));
  // Over plain HTTP a browser takes only gzip. This is a twentieth smaller than zlib's best, and no slower.
  await writeFile(`${path}.gz`, gzip(contents, 12));
}

async function report(files: readonly Asset[]): Promise<void> {
  const sizes = new Map<string, number>();
  for (const { path } of files) {
    const part = path.endsWith(".wasm")
      ? `${basename(path).replace(/-\w+\.wasm$/, "")}'s core`
      : "scripts and pictures";
    sizes.set(part, (sizes.get(part) ?? 0) + (await stat(`${path}.gz`)).size);
  }
  for (const [part, bytes] of sizes) console.log(`${part}: ${Math.round(bytes / 1000)} KB gzipped`);
}

/** What play with no network needs. The host's core plays every game, so the games' own cores are left out. */
function offlineFiles({ outputs }: Metafile): string[] {
  const isGameCore = (input: string) => /^build\/games\/.*\?file$/.test(input);
  return Object.entries(outputs)
    .filter(
      ([path, { entryPoint, inputs }]) =>
        entryPoint !== embedSource && !(path.endsWith(".wasm") && Object.keys(inputs).some(isGameCore)),
    )
    .map(([path]) => `assets/${basename(path)}`);
}

const template = await readFile("index.html", "utf8");
const linked = Array.from(template.matchAll(placeholder), ([, name = ""]) => name).filter(isSource);
const named = { outdir: assets, chunkNames: "[name]-[hash]", assetNames: "[name]-[hash]", format: "esm" } as const;
const [{ outputFiles, metafile }, client, admin] = await Promise.all([
  bundle(carriage, {
    ...named,
    entryPoints: [...linked, embedSource, ...(draft ? [devSource] : [])],
    entryNames: "[name]-[hash]",
    splitting: true,
    plugins: draft ? [] : [oneChunkFor(mountSource)],
    footer: { js: rewriteMark },
  }),
  // The small client is bundled apart, or the page would be cut into more chunks to share with it. Its cores are the page's.
  bundle(carriage, { ...named, entryPoints: [clientSource], entryNames: "client-[hash]" }),
  // So is the operator's page, which also keeps it out of what is stored for offline play.
  bundle(carriage, { ...named, entryPoints: [adminSource], entryNames: "admin-[hash]" }),
]).catch(() => process.exit(1));
// Drawing the icons would be a third of the time that a draft takes.
const app = draft ? { manifest: "{}", icons: [], touchIcon: { address: "" } } : await webApp(iconSource);

const files: Asset[] = [
  ...outputFiles.map((file) => {
    if (!file.path.endsWith(".js")) return file;
    const script = fetchBeforeImports(file.text, relative(".", file.path).replaceAll("\\", "/"), metafile);
    return { path: file.path, contents: Buffer.from(script) };
  }),
  ...client.outputFiles.filter(({ path }) => path.endsWith(".js")),
  ...admin.outputFiles,
  ...app.icons.map(({ address, png }) => ({ path: join(out, address), contents: png })),
];
await mkdir(assets, { recursive: true });
const present = await readdir(assets);
const wanted = files.flatMap(({ path }) => [`${basename(path)}.gz`, `${basename(path)}.br`]);
for (const name of present) if (!wanted.includes(name)) await rm(join(assets, name));
await Promise.all(files.map((file) => emit(file, present)));

const made: Readonly<Record<string, string>> = {
  offlineFiles: offlineFiles(metafile).join(" "),
  firstChunk: chunkWith(metafile, mountSource),
  touchIcon: app.touchIcon.address,
  tooOld: withoutContainerQueries,
  [adminSource]: built(admin.metafile, adminSource),
};
const fill = (document: string) =>
  document.replace(placeholder, (_, name: string) => made[name] ?? built(metafile, name));
await writeFile(join(out, "index.html"), fill(template));
await writeFile(join(out, "admin.html"), fill(await readFile("src/admin/admin.html", "utf8")));
await writeFile(join(out, "embed.js"), `export * from "./${built(metafile, embedSource)}";\n`);
await writeFile(join(out, "client.js"), `export * from "./${built(client.metafile, clientSource)}";\n`);
await writeFile(join(out, "manifest.webmanifest"), app.manifest);
await writeFile(join(out, "service-worker.js"), await bundleText("src/service-worker/worker.ts", { format: "iife" }));
if (draft) await writeFile(join(out, "dev.js"), `export * from "./${built(metafile, devSource)}";\n`);
else await report(files);
