/**
 * The oldest browsers that the page runs in, and what an older one is told. The bundler's targets and tools/floor.ts
 * follow these versions. This file must itself run in any browser, so it keeps to what can be compiled to ES5.
 */
export const floor = { safari: 16, firefox: 115, chrome: 110 };

/** Between them, these features first came together in the floor's versions. */
function findMissing(): string[] {
  return [
    window.CSS?.supports("container-type", "size") ? "" : "CSS container queries",
    "toSorted" in Array.prototype ? "" : "the array methods of JavaScript 2023",
  ].filter(Boolean);
}

/** Says in an element what this browser lacks, if it is too old. Returns whether it is. */
export function refuseOldBrowser(element: HTMLElement): boolean {
  if (findMissing().length === 0) return false;
  element.innerHTML = '<div role="alert"><h1>This browser is too old for Volley</h1><p></p></div>';
  (element.firstChild as HTMLElement).style.cssText = "max-width:32em;margin:auto;padding:2em;line-height:1.4";
  (element.querySelector("p") as HTMLElement).textContent =
    `It lacks ${findMissing().join(" and ")}. Update it, or use another device. Volley needs Safari, iOS or iPadOS ` +
    `${floor.safari}, Firefox ${floor.firefox}, or Chrome or Edge ${floor.chrome}, or any later version.`;
  return true;
}
