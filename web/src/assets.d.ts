/** A style sheet is imported as its minified text, for the shadow root to adopt. */
declare module "*.css" {
  const text: string;
  export default text;
}

/** A WebAssembly file is imported as its content-hashed URL. */
declare module "*.wasm" {
  const url: string;
  export default url;
}

/** A picture is imported as its content-hashed URL. */
declare module "*.svg" {
  const url: string;
  export default url;
}
