import { createContext } from "preact";
import { useContext, useEffect, useLayoutEffect, useReducer, useRef } from "preact/hooks";
import type { Focus } from "../input/focus";
import type { Intent } from "../input/intent";
import type { Store } from "../store/store";

/** The player's keys, and who has them. */
export interface Input {
  focus: Focus;
  intent: Intent;
}

export const InputContext = createContext<Input | undefined>(undefined);

export function useInput(): Input {
  const input = useContext(InputContext);
  if (!input) throw new Error("useInput is called outside the page");
  return input;
}

export function useRedraw(): () => void {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  return () => redraw(undefined);
}

/** A store's value. The component is drawn again when it changes. */
export function useStore<T extends object>(store: Store<T>): Readonly<T> {
  const redraw = useRedraw();
  useLayoutEffect(() => store.watch(redraw), [store]);
  return store.value;
}

/** A ref for a canvas, which `paint` draws on when it appears and whenever one of `inputs` changes. */
export function useCanvas(paint: (canvas: HTMLCanvasElement) => void, inputs: readonly unknown[]) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) paint(canvas.current);
  }, inputs);
  return canvas;
}

/** Draws the component again every so often, for values that change with each frame. */
export function useRefresh(everyMs: number): void {
  const redraw = useRedraw();
  useEffect(() => {
    const timer = setInterval(redraw, everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
}
