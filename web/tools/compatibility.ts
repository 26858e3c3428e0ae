import { createRequire } from "node:module";
import type { BrowserName, CompatData, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data";
import { floor } from "../src/floor";

export const compatibility: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

const oldest = Object.entries({ safari_ios: floor.safari, firefox: floor.firefox, chrome: floor.chrome });

/** The floor's browsers that lack a feature, in words. `prefixes` are those under which it is also written. */
export function lackedBy(feature: Identifier | undefined, prefixes: readonly string[] = []): string {
  const support = feature?.__compat?.support;
  const lacks = ([browser, version]: [string, number]) => {
    const covers = ({ version_added: added, version_removed: removed, ...how }: SimpleSupportStatement) =>
      Number.parseFloat(String(added).replace("≤", "")) <= version &&
      !(removed && Number.parseFloat(removed) <= version) &&
      !how.flags &&
      !how.alternative_name &&
      (!how.prefix || prefixes.includes(how.prefix));
    return support && ![support[browser as BrowserName] ?? []].flat().some(covers);
  };
  const lacking = oldest.filter(lacks);
  return lacking.map((browser) => browser.join(" ")).join(", ");
}
