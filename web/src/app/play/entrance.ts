/** Shows a game's own entrance, and finds a match behind it. */

import { publicRooms } from "../../net/rooms";
import { reducesMotion } from "../../sdk/store/options";
import { addStyles } from "../../sdk/styles";
import { hostCode } from "../../wasm/load";
import type { GameEntry } from "../games";
import type { Page } from "../ui/page";
import { dropIn } from "./drop-in";
import { prepareGame } from "./screen";

/** Resolves when the entrance is over, or cannot be shown, and the menus are to take its place. */
export async function enter(game: GameEntry, page: Page, root: ShadowRoot, lifetime: AbortSignal): Promise<void> {
  const { lobby, screen, focus, server, options } = page;
  const module = lobby.missing ? undefined : (await game.entrance?.().catch(() => undefined))?.default;
  if (lifetime.aborted) return;
  if (!module) return lobby.front();

  const loaded = Promise.allSettled([prepareGame(game.name), import("./devices")]);
  // Playing alone needs the host's core, which must be here before the server is found to be gone.
  loaded.then(() => lifetime.aborted || hostCode.module()).catch(() => undefined);

  const over = new AbortController();
  const { signal } = over;
  const finished = () => over.abort();
  lifetime.addEventListener("abort", finished, { signal });
  const pressed = () => {
    const listRooms = async () => (server === undefined ? [] : publicRooms(server));
    dropIn(game.name, { lobby, listRooms, loaded, gaveUp: finished, signal });
  };
  const unwatch = lobby.state.watch(({ place }) => {
    if (place.at === "front") finished();
    if (place.at !== "room") return;
    // The room's leader may switch to a game that knows nothing of this entrance.
    place.session.state.watch(({ match }) => match && match.game !== game.name && finished());
  });

  const styles = addStyles(root, module.css);
  const layer = focus.surface.appendChild(Object.assign(document.createElement("div"), { className: "layer menus" }));
  const { masterVolume, effectsVolume } = options.value;
  screen.arrival = module.open({
    layer,
    reducedMotion: reducesMotion(options.value, matchMedia("(prefers-reduced-motion: reduce)").matches),
    volume: masterVolume * effectsVolume,
    offer: (element) => focus.offer(element),
    pressed,
    finished,
    signal,
  });

  await new Promise((resolve) => signal.addEventListener("abort", resolve));
  unwatch();
  screen.arrival = undefined;
  layer.remove();
  styles.remove();
  focus.offer(focus.surface);
}
