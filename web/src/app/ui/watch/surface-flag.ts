import { useLayoutEffect } from "preact/hooks";
import { usePage } from "../page";

/** Gives the mount's surface an attribute for watch.css to select on, while the component is shown and `on` holds. */
export function useSurfaceFlag(name: string, on: boolean): void {
  const { surface } = usePage().focus;
  useLayoutEffect(() => {
    surface.toggleAttribute(name, on);
    return () => surface.removeAttribute(name);
  }, [surface, name, on]);
}
