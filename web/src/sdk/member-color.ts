/** A member's colour, for each kind of colour vision. */
import type { Member } from "./frame";
import type { Palette } from "./store/options";

type Shades = readonly [first: string, ...rest: string[]];

/** The first of each are the `friend` and `foe` of `signalColors`, in which views draw two teams. */
const shades: Readonly<Record<Exclude<Palette, "standard">, { cool: Shades; warm: Shades }>> = {
  redGreen: {
    cool: ["#1f7dff", "#ffffff", "#2a2a9e", "#9cc4ff", "#7f9096"],
    warm: ["#ffb000", "#a8480a", "#fff08a", "#c9a493"],
  },
  blueYellow: {
    cool: ["#00c2c7", "#ffffff", "#0a6470", "#7dffff", "#9a9aa8"],
    warm: ["#f5384f", "#ffa3b5", "#9c1230", "#b8707c"],
  },
};

/** Whether red is the strongest part of `#rrggbb`. */
function isWarm(color: string): boolean {
  const [red, green, blue] = [color.slice(1, 3), color.slice(3, 5), color.slice(5, 7)];
  return red >= green && red >= blue;
}

/**
 * The `#rrggbb` to show for a member, given the colour that the host sent. A warm colour stays warm and a cool one cool,
 * since games give that a meaning. The session applies it, so the members that it hands to menus and views have it already.
 */
export function memberColor(
  { color, team, player }: Pick<Member, "color" | "team" | "player">,
  palette: Palette,
): string {
  if (palette === "standard") return color;
  const choices = shades[palette][isWarm(color) ? "warm" : "cool"];
  const turn = team > 0 ? Math.max(0, team - 2) : player;
  return choices[turn % choices.length] ?? color;
}
