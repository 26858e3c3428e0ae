import { relative, resolve } from "node:path";
import type { Plugin } from "esbuild";

const namespace = "lazy";

/**
 * Keeps all that a file imports in one chunk. The bundler makes a chunk for each set of lazy imports that share some
 * code, which cuts the first download into dozens of pieces that cost a kilobyte each. So every lazy import is made to
 * import that file too, which has always run by then.
 */
export function oneChunkFor(source: string): Plugin {
  return {
    name: "first chunk",
    setup(bundler) {
      bundler.onResolve({ filter: /^\./ }, async ({ path, resolveDir, kind }) => {
        if (kind !== "dynamic-import") return undefined;
        const found = await bundler.resolve(path, { resolveDir, kind: "import-statement" });
        if (!/\.tsx?$/.test(found.path)) return undefined;
        // The path is a part of the chunk's hash, which must not depend on where the project lies.
        return { path: relative(".", found.path), namespace };
      });
      bundler.onLoad({ filter: /./, namespace }, ({ path }) => {
        const [first, lazy] = [source, path].map((file) => JSON.stringify(resolve(file)));
        const contents = `import ${first}; import * as all from ${lazy}; export * from ${lazy}; export default all.default;`;
        return { contents, resolveDir: "." };
      });
    },
  };
}
