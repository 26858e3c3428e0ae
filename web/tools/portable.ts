/** Builds what needs no server into build/: volley.html, and the npm package's folder. */
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFile, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { withoutContainerQueries } from "../src/floor";
import { placeholder } from "../src/sdk/styles";
import { bundle, bundleText } from "./bundle";

function digest(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

/** A browser refuses to load anything beside a file:// page, so the one script is classic and holds everything. */
async function singleFile(path: string): Promise<void> {
  const { outputFiles } = await bundle("inline", {
    entryPoints: ["src/standalone.ts"],
    format: "iife",
    define: { "import.meta.url": "location.href" },
  });
  const script = outputFiles.map(({ text }) => text).join("");
  const style = await bundleText("src/app/ui/document.css");
  const parts: Readonly<Record<string, string>> = {
    script,
    style,
    scriptDigest: digest(script),
    styleDigest: `${digest(style)} ${digest(placeholder)}`,
    tooOld: withoutContainerQueries,
    icon: `data:image/svg+xml;base64,${await readFile("src/app/ui/icon.svg", "base64")}`,
  };
  const template = await readFile("standalone.html", "utf8");
  await writeFile(
    path,
    template.replace(/\{\{(\w+)\}\}/g, (_, name: string) => parts[name] ?? ""),
  );
}

/** Cores and pictures are inside the scripts, so that no bundler of a user's has to find them. */
async function npmPackage(folder: string): Promise<void> {
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  const { outputFiles } = await bundle("inline", {
    entryPoints: ["src/embed.ts"],
    outdir: folder,
    splitting: true,
    format: "esm",
  });
  await Promise.all(outputFiles.map(({ path, contents }) => writeFile(path, contents)));
  await declarations(folder);
  await copyFile("../LICENSE", join(folder, "LICENSE"));
  await copyFile("../docs/server/embedding.md", join(folder, "README.md"));
  await copyFile("embed.package.json", join(folder, "package.json"));
}

async function declarations(folder: string): Promise<void> {
  const types = join(folder, "types");
  execFileSync("npx", ["tsc", "--project", "tsconfig.api.json", "--outDir", types], { stdio: "inherit" });
  for (const name of await readdir(types, { recursive: true })) {
    if (!name.endsWith(".d.ts")) continue;
    // Node's resolution, unlike a bundler's, wants the extension.
    const text = await readFile(join(types, name), "utf8");
    await writeFile(join(types, name), text.replace(/(from "\.[^"]+)"/g, '$1.js"'));
  }
  const api = '"./types/api.js"';
  await writeFile(
    join(folder, "embed.d.ts"),
    `export type * from ${api};\nexport const mount: import(${api}).Mount;\n`,
  );
}

await Promise.all([singleFile("build/volley.html"), npmPackage("build/package")]);
