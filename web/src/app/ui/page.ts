import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { Coach } from "../../sdk/input/coach";
import type { Devices } from "../../sdk/input/devices";
import type { Lobby, LobbyParts } from "../play/lobby";

/** The parts of one mount, which the interface reads and drives. */
export interface Page extends Omit<LobbyParts, "name" | "transport">, Devices {
  lobby: Lobby;
  coach: Coach;
}

export const PageContext = createContext<Page | undefined>(undefined);

export function usePage(): Page {
  const page = useContext(PageContext);
  if (!page) throw new Error("usePage is called outside App");
  return page;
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
