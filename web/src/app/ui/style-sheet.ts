import { useLayoutEffect } from "preact/hooks";
import { addStyles } from "../../sdk/styles";
import { usePage } from "./page";

/** Applies styles that have come with code fetched on demand, for as long as the component is shown. */
export function useStyleSheet(css: string): void {
  const { focus } = usePage();
  useLayoutEffect(() => addStyles(focus.surface.getRootNode() as ShadowRoot, css).remove, [focus, css]);
}
