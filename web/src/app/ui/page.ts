import { createContext } from "preact";
import { useContext, useEffect, useLayoutEffect, useReducer, useRef } from "preact/hooks";
import type { Devices } from "../../sdk/input/devices";
import type { Store } from "../../sdk/store/store";
import type { Lobby, LobbyParts } from "../play/lobby";

/** The parts of one mount, which the interface reads and drives. */
export interface Page extends Omit<LobbyParts, "name" | "transport">, Devices {
  lobby: Lobby;
}

export const PageContext = createContext<Page | undefined>(undefined);

export function usePage(): Page {
  const page = useContext(PageContext);
  if (!page) throw new Error("usePage is called outside App");
  return page;
}

function useRedraw(): () => void {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  return () => redraw(undefined);
}

/** A store's value. The component is drawn again when it changes. */
export function useStore<T extends object>(store: Store<T>): Readonly<T> {
  const redraw = useRedraw();
  useLayoutEffect(() => store.watch(redraw), [store]);
  return store.value;
}

/** Draws the component again every so often, for values that change with each frame. */
export function useRefresh(everyMs: number): void {
  const redraw = useRedraw();
  useEffect(() => {
    const timer = setInterval(redraw, everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
}

/** A ref whose element takes the keyboard when it appears, if the mount has it. */
export function useAutofocus<T extends HTMLElement>() {
  const ref = useRef<T>(null);
  const { focus } = usePage();
  useLayoutEffect(() => {
    if (ref.current) focus.offer(ref.current);
  }, [focus]);
  return ref;
}
