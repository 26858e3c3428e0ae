import { type ComponentChildren, createContext, createPortal } from "preact";
import { useContext } from "preact/hooks";
import type { Hud, Region } from "../hud/hud";

export const HudContext = createContext<Hud | undefined>(undefined);

/** Puts its children in one of the HUD's regions, each as a plate. */
export function InRegion({ name, children }: { name: Region; children: ComponentChildren }) {
  const hud = useContext(HudContext);
  if (!hud) throw new Error("InRegion is used outside a room");
  return createPortal(children, hud.regions[name]);
}
