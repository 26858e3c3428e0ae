import type { Entry } from "../../../wasm/evening";
import { findGame } from "../../games";
import { useModule } from "../game-module";
import { mapLabel } from "../labels";

/** A match of a playlist or a vote: its game's picture and title, and then what sets it apart. */
export function EntryLabel({ entry, again = false }: { entry: Entry; again?: boolean }) {
  const game = findGame(entry.game);
  const module = useModule(entry.game);
  const map = game?.maps.length === 1 ? "" : mapLabel(module, entry.map);
  const details = [entry.minutes > 0 && `${entry.minutes} min`, again ? game?.title : entry.title, map];
  return (
    <span class="entry">
      <img src={game?.art} alt="" />
      <span>
        <b class="truncated">{again ? "Play again" : (game?.title ?? entry.game)}</b>
        <small class="truncated">{[...new Set(details)].filter(Boolean).join(" · ")}</small>
      </span>
    </span>
  );
}
