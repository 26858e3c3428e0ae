import { useEffect } from "preact/hooks";
import { ticksPerSecond } from "../../../generated/catalog";
import { useRefresh } from "../../../sdk/ui/hooks";
import { InRegion } from "../../../sdk/ui/in-region";
import type { Session } from "../../play/session";
import { usePage } from "../page";
import { sounds } from "./sounds";

/** The whole seconds until the stage ends, or undefined if it waits for the leader. It goes by the host's ticks, which a pause stops. */
export function useSecondsLeft(session: Session): number | undefined {
  useRefresh(100);
  const until = session.state.value.evening?.until;
  return until ? Math.max(1, Math.ceil((until - session.stats().tick) / ticksPerSecond)) : undefined;
}

export function Countdown({ session }: { session: Session }) {
  const { screen } = usePage();
  const seconds = useSecondsLeft(session);
  useEffect(() => screen.play(sounds.count), [screen, seconds]);
  useEffect(() => () => screen.play(sounds.go), [screen]);
  return (
    <InRegion name="above">
      <p class="countdown" role="timer" data-testid="countdown">
        <b key={seconds}>{seconds}</b>
      </p>
    </InRegion>
  );
}
