import { reducesMotion } from "../../sdk/store/options";
import type { Page } from "./page";

/** Names the mount's parts for a screen reader, and keeps up the attributes that style sheets select on. */
export function dressSurface({ focus, options, screen }: Page, signal: AbortSignal): void {
  screen.canvas.ariaHidden = "true";
  Object.assign(screen.hud.root, { role: "region", ariaLabel: "Match status" });

  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const dress = () => {
    const { device, mode, scoreboard } = focus.state.value;
    const motion = reducesMotion(options.value, reducedMotion.matches) ? "reduced" : "full";
    Object.assign(focus.surface.dataset, { device, motion, mode: scoreboard ? "scores" : mode });
  };
  focus.state.watch(dress);
  options.watch(dress);
  reducedMotion.addEventListener("change", dress, { signal });
  dress();
}
