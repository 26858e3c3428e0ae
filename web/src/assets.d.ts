/** What tools/bundle.ts makes of an import that is not a script. */

/** A style sheet is imported as its minified text, for the shadow root to adopt. */
declare module "*.css" {
  const text: string;
  export default text;
}

/** A Worker's module is imported, with all that it imports, as the text of a classic script. */
declare module "*?worker" {
  const source: string;
  export default source;
}

interface CoreFile {
  /** In bytes, unpacked. */
  size: number;
  /** The URL of the WebAssembly, or a data URL of its gzip where the build has no files beside it. */
  locate(): Promise<string>;
}

declare module "*.wasm" {
  const file: CoreFile;
  export default file;
}

/** Each game's own client core, by name. A build with no files beside it has only the host's core. */
declare module "game-cores" {
  const files: Readonly<Record<string, CoreFile>>;
  export default files;
}

/** A picture is imported as its absolute URL. */
declare module "*.svg" {
  const url: string;
  export default url;
}

declare module "*.webp" {
  const url: string;
  export default url;
}
