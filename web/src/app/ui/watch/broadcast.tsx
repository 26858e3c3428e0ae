/** What a watcher's page shows beside the game's own score and clock. It is meant to be read from across a room. */
import { useEffect, useState } from "preact/hooks";
import { whole } from "../../../sdk/counts";
import { usualScores } from "../../../sdk/score-table";
import { useRefresh, useStore } from "../../../sdk/ui/hooks";
import { Icon } from "../../../sdk/ui/icons";
import { InRegion } from "../../../sdk/ui/in-region";
import type { Session } from "../../play/session";
import { BigCode, siteOf } from "../big-code";
import { usePage } from "../page";
import { QrCode } from "../qr-code";
import { useSurfaceFlag } from "./surface-flag";

const mostLeaders = 5;
/** The buttons and the pointer leave the picture when nobody has touched anything for so long. */
const restAfterMs = 4000;
const soundCheckMs = 500;

interface Props {
  session: Session;
}

export function Broadcast({ session }: Props) {
  const { evening } = useStore(session.state);
  const { hideCode } = useStore(usePage().options);
  const replaying = useStore(session.replays.state).watching;
  useRest();
  if (replaying) return null;
  return (
    <>
      {/* The warm-up's card has the code. */}
      <InRegion name="room">{!hideCode && evening?.stage !== "warmUp" && <Invitation session={session} />}</InRegion>
      <InRegion name="corner">
        <Leaders session={session} />
      </InRegion>
      <InRegion name="prompts">
        <Buttons />
      </InRegion>
    </>
  );
}

/** Marks the surface while it is left alone. */
function useRest(): void {
  const { surface } = usePage().focus;
  const [resting, setResting] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stir = () => {
      setResting(false);
      clearTimeout(timer);
      timer = setTimeout(() => setResting(true), restAfterMs);
    };
    for (const type of ["pointermove", "pointerdown", "keydown"]) surface.addEventListener(type, stir, listening);
    stir();
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [surface]);
  useSurfaceFlag("data-resting", resting);
}

function Invitation({ session }: Props) {
  const { invite } = useStore(session.uplink.state);
  const locked = session.state.value.settings?.locked;
  return (
    <section class="watch-invite" aria-label="Invitation" data-testid="watch-invite">
      {invite && !locked && <QrCode text={invite} />}
      <div>
        <BigCode code={session.code} />
        {locked ? (
          <small>
            <Icon name="lock" /> Locked
          </small>
        ) : (
          invite && <small>Join at {siteOf(invite)}</small>
        )}
      </div>
    </section>
  );
}

/** The best players, by the first column of the game's scoreboard. */
function Leaders({ session }: Props) {
  const { members, match, module, settings, class: inClass } = session.state.value;
  const table = module?.scoreTable?.(match?.map ?? "", { endless: settings?.endless === true }) ?? usualScores();
  const [column] = table.columns;
  const playing = members.filter(({ player }) => player >= 0);
  if (table.compare) playing.sort(table.compare);
  const shown = inClass ? playing.filter(({ place }) => place > 0) : playing.slice(0, mostLeaders);
  if (!column || shown.length === 0) return null;
  return (
    <ol class="watch-leaders" aria-label={column.label} data-testid="leaders">
      {shown.map((member) => (
        <li key={member.id}>
          <span class="nameplate">
            <i style={{ background: member.color }} />
            <bdi class="truncated">{member.name}</bdi>
          </span>
          <b>{(column.format ?? whole)(column.value(member))}</b>
        </li>
      ))}
    </ol>
  );
}

function Buttons() {
  const { lobby, focus, options, screen } = usePage();
  const { hideCode } = options.value;
  const { device } = useStore(focus.state);
  useRefresh(soundCheckMs);
  return (
    <div class="watch-buttons">
      <button type="button" class="button primary" data-testid="join-game" onClick={() => lobby.stopWatching()}>
        <Icon name="play" />
        Join the game
      </button>
      {screen.devices?.mixer.running === false && (
        <button type="button" class="button" data-testid="sound" onClick={() => screen.resumeSound()}>
          Sound on
        </button>
      )}
      <button
        type="button"
        class="button"
        data-testid="hide-code"
        onClick={() => options.update({ hideCode: !hideCode })}
      >
        {hideCode ? "Show code" : "Hide code"}
      </button>
      {device !== "touch" && (
        <button type="button" class="button" data-testid="open-menu" onClick={() => focus.enter("menu")}>
          <Icon name="menu" label="Menu" />
        </button>
      )}
    </div>
  );
}
