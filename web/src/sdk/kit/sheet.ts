/** What `game/kit` in Go says of a game. Its types of the same names describe the fields. */

export interface Look {
  readonly shape: number;
  readonly color: number;
  readonly size: number;
  readonly glow: boolean;
  readonly label: string;
  readonly hint: string;
}

export const Shape = { figure: 0, ball: 1, box: 2, gem: 3, ring: 4 } as const;

export interface KitMap {
  readonly name: string;
  readonly width: number;
  readonly depth: number;
  readonly color: number;
  readonly blocks: readonly { readonly color: number }[];
}

export interface KitSheet {
  readonly name: string;
  readonly title: string;
  readonly goal: string;
  readonly players: number;
  readonly things: number;
  readonly teams: number;
  readonly firstPerson: boolean;
  readonly maps: readonly KitMap[];
  readonly looks: readonly Look[];
  readonly buttons: readonly { readonly label: string; readonly key: string }[];
  readonly awards: readonly { readonly title: string; readonly for: string }[];
}

type Layout<Field extends string> = Readonly<Record<"kind" | Field, number>>;

/** The whole generated module of such a game: `import * as game from "volley/generated/NAME"`. */
export interface KitModule {
  readonly Kit: KitSheet;
  readonly Player: Layout<"yaw" | "look" | "meter" | "airborne">;
  readonly Thing: Layout<"yaw" | "look" | "meter">;
  readonly Status: Layout<"phase" | "seconds" | "team0">;
  readonly News: Layout<"player" | "text0" | "text14">;
  readonly Burst: Layout<"color">;
}

/** `my-tag` as `My tag`. */
export function titleOf(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replace(/[-_]+/g, " ");
}
