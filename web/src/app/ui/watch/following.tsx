/** What anybody without a place in the match is told of the picture, and their choice of whom it follows. */
import { useEffect } from "preact/hooks";
import { watchDelaySeconds } from "../../../generated/bridge";
import { useStore } from "../../../sdk/ui/hooks";
import { Icon } from "../../../sdk/ui/icons";
import { InRegion } from "../../../sdk/ui/in-region";
import type { Session } from "../../play/session";
import { usePage } from "../page";
import { useStyleSheet } from "../style-sheet";
import { useSurfaceFlag } from "./surface-flag";
import css from "./watch.css";

export function Following({ session }: { session: Session }) {
  const { card } = useStore(usePage().focus.state);
  const { members } = useStore(session.state);
  const { late, empty } = useStore(session.spotlight.state);
  useStyleSheet(css);
  useSurfaceFlag("data-following", true);
  useSurfaceFlag("data-too-early", late && empty);
  if (card) return null;
  const deserted = members.every(({ bot, watcher, away }) => bot || watcher || away);
  return (
    <>
      <InRegion name="above">
        {deserted ? (
          <Reason title="Waiting for players" text="The match stands still until somebody joins." />
        ) : (
          late &&
          empty && (
            <Reason
              title="The match is on its way"
              text={`Watchers see it ${watchDelaySeconds} seconds late, so that nobody can tell a player where the enemy is.`}
            />
          )
        )}
      </InRegion>
      <InRegion name="prompts">
        <div class="following">
          {late && (
            <p class="chip warn" data-testid="late">
              <Icon name="clock" />
              {watchDelaySeconds} s late
            </p>
          )}
          {!session.state.value.class && !empty && <Subject session={session} />}
        </div>
      </InRegion>
    </>
  );
}

function Reason({ title, text }: { title: string; text: string }) {
  return (
    <p class="panel watch-reason" role="status" data-testid="watch-reason">
      <b>{title}</b>
      {text}
    </p>
  );
}

const arrowSteps: Readonly<Record<string, 1 | -1>> = { ArrowLeft: -1, ArrowRight: 1 };

function Subject({ session }: { session: Session }) {
  const { focus } = usePage();
  const { spotlight } = session;
  const { followed, picked } = spotlight.state.value;
  const member = session.state.value.members.find(({ player }) => player >= 0 && player === followed);
  useEffect(() => {
    const choose = ({ code }: KeyboardEvent) => {
      if (focus.mode !== "play") return;
      const by = arrowSteps[code];
      if (by) spotlight.step(by);
      else if (code === "ArrowUp") spotlight.pick(0);
    };
    focus.surface.addEventListener("keydown", choose);
    return () => focus.surface.removeEventListener("keydown", choose);
  }, [focus, spotlight]);
  return (
    <>
      <p class="chip nameplate subject" data-testid="followed">
        {member ? <i style={{ background: member.color }} /> : <Icon name="eye" />}
        <bdi class="truncated">{member?.name}</bdi>
      </p>
      <button type="button" class="button back" data-testid="follow-previous" onClick={() => spotlight.step(-1)}>
        <Icon name="chevron" label="Follow the player before" />
      </button>
      <button type="button" class="button" data-testid="follow-next" onClick={() => spotlight.step(1)}>
        <Icon name="chevron" label="Follow the next player" />
      </button>
      {picked > 0 && (
        <button type="button" class="button" data-testid="follow-action" onClick={() => spotlight.pick(0)}>
          Auto
        </button>
      )}
    </>
  );
}
