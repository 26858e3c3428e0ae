import type { Palette } from "../../../sdk";

const patterns = 3;
/** The standard colours come round to the same hues after this many player indices. */
const hues = 8;

/**
 * A trail's pattern: 0 is plain, 1 barbed and 2 twin. It tells apart those whose colours are alike. A colour-blind
 * palette has few colours, so there the patterns take turns from the first player on.
 */
export function patternOf(player: number, palette: Palette): number {
  return palette === "standard" ? Math.floor(player / hues) : player % patterns;
}
