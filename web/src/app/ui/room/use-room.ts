import { useLayoutEffect } from "preact/hooks";
import type { Member } from "../../../sdk/frame";
import { useRedraw } from "../../../sdk/ui/hooks";
import type { RoomState, Session } from "../../play/session";

/** What changes all through a match, in a roster that comes every second or so. */
const running: readonly string[] = [
  "down",
  "score",
  "kills",
  "deaths",
  "fps",
  "rttMs",
  "place",
  "figures",
] satisfies (keyof Member)[];

/** The room's state, for a component that shows no member's running figures or rank. It is not drawn again for those. */
export function useRoom({ state }: Session): Readonly<RoomState> {
  const redraw = useRedraw();
  useLayoutEffect(() => {
    let before = state.value;
    return state.watch((now) => {
      if (!onlyFiguresDiffer(before, now)) redraw();
      before = now;
    });
  }, [state]);
  return state.value;
}

export function onlyFiguresDiffer(before: RoomState, now: RoomState): boolean {
  if (!same(before, now, ["members"]) || before.members.length !== now.members.length) return false;
  // The roster is in the order of the scores, so that changes too.
  return now.members.every((member) => same(withId(before.members, member.id), member, running));
}

function withId(members: readonly Member[], id: number): Member | undefined {
  for (let n = 0; n < members.length; n++) if (members[n]?.id === id) return members[n];
  return undefined;
}

function same<T extends object>(before: T | undefined, now: T, ignored: readonly string[]): boolean {
  for (const key in now) if (now[key] !== before?.[key] && !ignored.includes(key)) return false;
  return true;
}
