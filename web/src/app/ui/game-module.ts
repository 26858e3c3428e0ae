import { useLayoutEffect, useState } from "preact/hooks";
import type { GameModule } from "../../sdk/game";
import { loadGame } from "../play/screen";

/** A game's drawing code, which has its labels. Fetching it now also makes a switch to that game quicker. */
export function useModule(game: string): GameModule | undefined {
  const [loaded, setLoaded] = useState<Record<string, GameModule>>({});
  // Code that has loaded already is there before the first paint.
  useLayoutEffect(() => {
    // Without it the maps go by their names, and a switch reports the failure.
    loadGame(game).then(
      (module) => setLoaded((before) => ({ ...before, [game]: module })),
      () => undefined,
    );
  }, [game]);
  return loaded[game];
}
