/**
 * Fails if the page uses a browser API or a piece of CSS that a browser of src/floor.ts lacks, by MDN's compatibility
 * data. Syntax needs no check, as the bundler lowers it or refuses it.
 */
import { checkScripts } from "./floor-scripts";
import { checkStyles } from "./floor-styles";

const faults = [...(await checkScripts()), ...(await checkStyles())];
for (const fault of faults) console.error(fault);
if (faults.length > 0) {
  console.error("Do without these, or give the oldest browsers a fallback and list it in tools/floor-*.ts.");
  process.exit(1);
}
