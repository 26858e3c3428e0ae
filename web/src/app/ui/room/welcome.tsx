import { useEffect, useState } from "preact/hooks";
import { useStore } from "../../../sdk/ui/hooks";
import { InRegion } from "../../../sdk/ui/in-region";
import type { Session } from "../../play/session";
import { goalOf } from "../labels";
import { usePage } from "../page";
import { Binding } from "./guide";
import { useRoom } from "./use-room";

/** How long the goal stays up once the player is playing. */
const goalMs = 4500;
const coachMs = 100;

/** The goal, and then one control at a time. `clear` says that no menu, chat box or scoreboard is up. */
export function Welcome({ session, clear }: { session: Session; clear: boolean }) {
  const { focus, coach, options } = usePage();
  const { match, module, members, settings } = useRoom(session);
  const { tip } = useStore(coach.state);
  const { tips } = useStore(options);
  const [read, setRead] = useState<string>();
  const goal = module && goalOf(module, match?.map ?? "");
  const playing = clear && focus.engaged;
  const company =
    settings?.chat !== false && members.some(({ you, bot, away, watcher }) => !you && !bot && !away && !watcher);
  const quiet = !tips || goal !== read;
  useEffect(() => {
    if (!playing || goal === read) return;
    const timer = setTimeout(() => setRead(goal), goalMs);
    return () => clearTimeout(timer);
  }, [goal, read, playing]);
  useEffect(() => {
    if (!playing) return;
    const timer = setInterval(() => coach.advance(coachMs / 1000, { company, quiet }), coachMs);
    return () => clearInterval(timer);
  }, [coach, playing, company, quiet]);
  return (
    <>
      <InRegion name="above">
        {clear && goal !== read && (
          <p class="welcome" role="status" data-testid="welcome">
            {goal}
          </p>
        )}
      </InRegion>
      <InRegion name="below">
        {playing && !quiet && tip && (
          <p key={tip.id} class="tip" role="status" data-testid="tip" data-kind={tip.kind}>
            {tip.actions[0]?.tip || tip.label}
            <span>
              <Binding control={tip} />
            </span>
          </p>
        )}
      </InRegion>
    </>
  );
}
