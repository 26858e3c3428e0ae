import { reducesMotion } from "../../sdk/store/options";
import type { Page } from "./page";

/** Names the mount's parts for a screen reader, and keeps up the attributes that style sheets select on. */
export function dressSurface({ focus, options, screen }: Page, signal: AbortSignal): void {
  screen.canvas.setAttribute("aria-hidden", "true");
  screen.hud.root.setAttribute("role", "region");
  screen.hud.root.setAttribute("aria-label", "Match status");

  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const dress = () => {
    const { device, mode, scoreboard, watching } = focus.state.value;
    const motion = reducesMotion(options.value, reducedMotion.matches) ? "reduced" : "full";
    Object.assign(focus.surface.dataset, { device, motion, mode: scoreboard ? "scores" : mode });
    focus.surface.toggleAttribute("data-hide-code", watching && options.value.hideCode);
  };
  focus.state.watch(dress);
  options.watch(dress);
  reducedMotion.addEventListener("change", dress, { signal });
  dress();
}
