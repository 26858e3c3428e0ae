/** What the menus call a game's maps and teams. */
import type { GameModule } from "../../sdk/game";

export function capitalise(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export function mapLabel(module: GameModule | undefined, map: string): string {
  return module?.mapLabels?.[map] ?? capitalise(map);
}

/** Teams count from 1. */
export function teamLabel(module: GameModule | undefined, team: number): string {
  return module?.teamLabels?.[team - 1] ?? `Team ${team}`;
}

export function goalOf({ goal, mapGoals }: GameModule, map: string): string {
  return mapGoals?.[map] ?? goal;
}
