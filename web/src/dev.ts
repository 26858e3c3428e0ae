/** What the page of `make dev` imports. Only a draft build has it. */
import { gameList } from "./app/games";
import type { Page } from "./app/ui/page";
import { mount } from "./mount";
import type { GameView } from "./sdk/game";
import { qualities } from "./sdk/store/options";

export const games = gameList.map(({ name }) => name);

export function mountPlayer(element: HTMLElement, options: { room: string; name: string; quality: string | null }) {
  let page: Page | undefined;
  let resting: GameView | undefined;
  const handle = mount(element, {
    ...options,
    quality: qualities.find((quality) => quality === options.quality),
    server: location.origin,
    attach(attached) {
      page = attached;
    },
  });
  return {
    handle,
    impair: (lagMs: number, lossPercent: number) => page?.lab.impair(lagMs, lossPercent),
    /** Stops drawing, or goes on. Without a GPU, two views would take the processor from the build. */
    rest(rest: boolean) {
      if (!page) return;
      const view = page.screen.view ?? resting;
      [page.screen.view, resting] = rest ? [undefined, view] : [view, undefined];
    },
    focus: () => page?.focus.surface.focus(),
  };
}
