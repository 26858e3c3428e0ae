/** The oldest browsers that the page runs in. The bundler's targets and tools/floor.ts follow these. */
export const floor = { safari: 16, firefox: 115, chrome: 110 };

function notice(missing: string): string {
  return (
    `<div class="too-old" role="alert"><h1>This browser is too old for Volley</h1><p>It lacks ${missing}. ` +
    `Update it, or use another device. Volley needs Safari, iOS or iPadOS ${floor.safari}, Firefox ${floor.firefox}, ` +
    `or Chrome or Edge ${floor.chrome}, or any later version.</p></div>`
  );
}

/** Volley's own documents hold this, and show it by CSS alone, as such a browser may not even parse the scripts. */
export const withoutContainerQueries = notice("CSS container queries");

/** Says in an element what this browser lacks, if it is too old. Returns whether it is. */
export function refuseOldBrowser(element: HTMLElement): boolean {
  // Between them, these two first came together in the floor's versions.
  if (!CSS.supports("container-type", "size")) element.innerHTML = withoutContainerQueries;
  else if (!Array.prototype.toSorted) element.innerHTML = notice("the array methods of JavaScript 2023");
  else return false;
  return true;
}
