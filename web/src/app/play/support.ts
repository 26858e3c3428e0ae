import type { MissingFeature } from "../../net/failure";

/** What this browser lacks that every game needs, if anything. */
export function findMissingFeature(): MissingFeature | undefined {
  if (typeof WebAssembly !== "object") return "webassembly";
  const probe = document.createElement("canvas").getContext("webgl2");
  // A browser allows a page few contexts, and would keep this one until it is collected.
  probe?.getExtension("WEBGL_lose_context")?.loseContext();
  return probe ? undefined : "graphics";
}
