import { useLayoutEffect } from "preact/hooks";
import { usePage } from "./page";

/** Applies styles that have come with code fetched on demand, for as long as the component is shown. */
export function useStyleSheet(css: string): void {
  const { focus } = usePage();
  useLayoutEffect(() => {
    const root = focus.surface.getRootNode() as ShadowRoot;
    const style = new CSSStyleSheet();
    style.replaceSync(css);
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, style];
    return () => {
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((sheet) => sheet !== style);
    };
  }, [focus, css]);
}
