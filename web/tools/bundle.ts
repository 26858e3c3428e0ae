/** How the page's source is bundled, whichever way it is shipped. */
import { readdir, readFile } from "node:fs/promises";
import { basename, dirname, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { floor } from "../src/floor";

/**
 * `files` leaves cores and pictures beside the scripts. `draft` does so too, but has only the host's core, which plays
 * every game. `inline` puts that core and the pictures inside the scripts.
 */
export type Carriage = "files" | "draft" | "inline";

export const target = [...Object.entries(floor).map(([browser, version]) => browser + version), `ios${floor.safari}`];

const shared = {
  bundle: true,
  minify: true,
  target,
  // The bundler doubts these because older browsers know fewer of Unicode's scripts.
  supported: { "regexp-unicode-property-escapes": true },
  // The bundler would leave any other new a pattern to throw when it is reached.
  logOverride: { "unsupported-regexp": "error" },
  write: false,
  // These two also hold for a view that lies in another module.
  tsconfig: "tsconfig.json",
  nodePaths: [resolve("node_modules")],
} satisfies BuildOptions & { write: false };

export function bundle(carriage: Carriage, options: BuildOptions) {
  const plugins = [frontDoors, styleSheets, workers, pictures(carriage), cores(carriage), ...(options.plugins ?? [])];
  return build({ ...options, ...shared, plugins, metafile: true });
}

/** One file and all that it imports, as text. */
export async function bundleText(path: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({ ...options, ...shared, entryPoints: [path] });
  return outputFiles.map(({ text }) => text).join("");
}

const viewsConfig = "src/generated/tsconfig.views.json";

/** A view in another module imports `volley/sdk` and the like. The type checker finds them by the same list. */
const frontDoors: Plugin = {
  name: "front doors",
  setup(bundler) {
    bundler.onResolve({ filter: /^volley\// }, async ({ path }) => {
      const doors: Record<string, string[]> = JSON.parse(await readFile(viewsConfig, "utf8")).compilerOptions.paths;
      const [file] = doors[path] ?? [];
      if (file) return { path: resolve(dirname(viewsConfig), file) };
      const known = Object.keys(doors).filter((door) => door.startsWith("volley/"));
      return { errors: [{ text: `There is no ${path}. A view can import ${known.join(", ")}.` }] };
    });
  },
};

/** A style sheet that a script imports is text, for a shadow root to adopt. */
const styleSheets: Plugin = {
  name: "style sheets",
  setup(bundler) {
    bundler.onResolve({ filter: /\.css$/ }, ({ path, resolveDir, kind }) =>
      kind === "import-statement" ? { path: resolve(resolveDir, path), namespace: "sheet" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "sheet" }, async ({ path }) => ({
      contents: await bundleText(path),
      loader: "text",
    }));
  },
};

/** A Worker's script is text too, since only a blob URL starts one on another origin or from a file. */
const workers: Plugin = {
  name: "workers",
  setup(bundler) {
    bundler.onResolve({ filter: /\?worker$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace(/\?worker$/, "")),
      namespace: "worker",
    }));
    bundler.onLoad({ filter: /./, namespace: "worker" }, async ({ path }) => ({
      contents: await bundleText(path, { format: "iife" }),
      loader: "text",
    }));
  },
};

/**
 * Source text for the absolute URL of a file that is emitted beside the scripts. The bundler leaves the suffix on the
 * name, and a cache would take that for another file.
 */
function emitted(path: string): string {
  const url = `new URL(file.replace("?file", ""), import.meta.url).href`;
  return `import file from ${JSON.stringify(`${path}?file`)}; const url = ${url};`;
}

function pictures(carriage: Carriage): Plugin {
  const filter = /\.(svg|png|webp)$/;
  return {
    name: "pictures",
    setup(bundler) {
      const entries = (bundler.initialOptions.entryPoints as string[]).map((path) => resolve(path));
      bundler.onLoad({ filter }, async ({ path, suffix }) => {
        if (entries.includes(path)) return { contents: await readFile(path), loader: "copy" };
        if (carriage === "inline") return { contents: await readFile(path), loader: "dataurl" };
        if (suffix) return { contents: await readFile(path), loader: "file" };
        return { contents: `${emitted(path)} export default url;` };
      });
    },
  };
}

/** A core is imported as a `CoreFile` of src/assets.d.ts. */
function cores(carriage: Carriage): Plugin {
  return {
    name: "cores",
    setup(bundler) {
      bundler.onResolve({ filter: /^game-cores$/ }, ({ path }) => ({ path, namespace: "game-cores" }));
      bundler.onLoad({ filter: /./, namespace: "game-cores" }, async () => {
        const resolveDir = resolve("build/games");
        const games = carriage === "files" ? (await readdir(resolveDir)).map((file) => basename(file, ".wasm")) : [];
        const imports = games.map((game, n) => `import core${n} from "./${game}.wasm";`);
        const entries = games.map((game, n) => `${JSON.stringify(game)}: core${n}`);
        return { contents: `${imports.join("")} export default { ${entries.join()} };`, resolveDir };
      });
      bundler.onLoad({ filter: /\.wasm$/ }, async ({ path, suffix }) => {
        const bytes = await readFile(path);
        if (suffix === "?file") return { contents: bytes, loader: "file" };
        if (suffix === "?packed")
          return { contents: `data:application/gzip;base64,${gzipSync(bytes).toString("base64")}`, loader: "text" };
        const located =
          carriage !== "inline"
            ? `${emitted(path)} const locate = async () => url;`
            : `const locate = async () => (await import(${JSON.stringify(`${path}?packed`)})).default;`;
        return { contents: `${located} export default { size: ${bytes.length}, locate };` };
      });
    },
  };
}
