import type { Hud } from "../../hud/hud";
import { element, flag, gauge, onChange, type Readout } from "../../readouts";

export interface Crosshair {
  /** The progress of a reload, as a ring. It is hidden at 0. */
  reloading: Readout<number>;
  /** How far the arms stand out, in thousandths of the picture's height. */
  spread: Readout<number>;
}

export function addCrosshair({ picture }: Hud): Crosshair {
  const cross = element(picture, "hud-cross hud-own");
  for (let arm = 0; arm < 4; arm++) element(cross, "hud-arm");
  const ring = element(picture, "hud-reload hud-own");
  const progress = gauge(ring);
  const absent = flag(ring, "hud-absent");
  return {
    reloading(share) {
      absent(share === 0);
      progress(share);
    },
    spread: onChange((thousandths) => cross.style.setProperty("--spread", `${thousandths / 10}cqh`)),
  };
}
