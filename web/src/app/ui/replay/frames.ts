import { useLayoutEffect, useRef } from "preact/hooks";
import type { CoreFrame } from "../../../wasm/replay";
import type { Session } from "../../play/session";

/** Calls `watcher` after each frame of a kill cam or a replay, with the real seconds since the last. */
export function useFrames({ replays }: Session, watcher: (frame: CoreFrame, dt: number) => void): void {
  const latest = useRef(watcher);
  latest.current = watcher;
  useLayoutEffect(() => replays.watchFrames((frame, dt) => latest.current(frame, dt)), [replays]);
}
