/** The warm-up: where people gather until the leader starts. */
import { useStore } from "../../../sdk/ui/hooks";
import { Icon } from "../../../sdk/ui/icons";
import { InRegion } from "../../../sdk/ui/in-region";
import { Nameplate } from "../../../sdk/ui/nameplate";
import type { Session } from "../../play/session";
import { BigCode, siteOf } from "../big-code";
import { OwnName } from "../class/pupil-cards";
import { usePage } from "../page";
import { QrCode } from "../qr-code";
import { Card, CardBody } from "./card";
import { EntryLabel } from "./entry";
import { PlanChoices } from "./plan";
import { Vote } from "./vote";

function Start({ session }: { session: Session }) {
  return (
    <button type="button" class="button primary" data-testid="start" onClick={() => session.request({ verb: "begin" })}>
      <Icon name="play" />
      Start
    </button>
  );
}

export function LobbyCard({ session, onRoam }: { session: Session; onRoam(): void }) {
  const { focus } = usePage();
  const { members, evening, poll, settings, class: inClass } = useStore(session.state);
  const { invite } = useStore(session.uplink.state);
  const people = members.filter(({ bot, watcher }) => !bot && !watcher).sort((a, b) => a.id - b.id);
  const { watching } = session;
  const leading = session.you?.leader;
  const roam = () => {
    onRoam();
    focus.showCard(false);
    focus.resume();
  };
  if (!evening) return null;
  if (inClass && !watching) {
    return (
      <Card name="lobby" label="Warm-up">
        <CardBody>
          <OwnName session={session} />
        </CardBody>
        <footer>
          <small>Waiting for your teacher to start</small>
          <button type="button" class="button primary" data-testid="play" onClick={roam}>
            Practise while you wait
          </button>
        </footer>
      </Card>
    );
  }
  return (
    <Card name="lobby" label="Warm-up">
      <CardBody>
        <div class="lobby-invite">
          {invite && !(watching && settings?.locked) && <QrCode text={invite} />}
          <div>
            <BigCode code={session.code} />
            {invite && <small>Scan, or type the code at {siteOf(invite)}</small>}
          </div>
        </div>
        <div class="lobby-lists">
          <h2 class="caption">{people.length === 1 && !watching ? "Just you so far" : `${people.length} here`}</h2>
          <ul class="lobby-people" data-testid="gathered">
            {people.map((member) => (
              <li key={member.id}>
                <Nameplate member={{ ...member, down: false }} />
              </li>
            ))}
          </ul>
          {(leading || evening.queue.length > 0 || Boolean(poll?.choices.length)) && (
            <h2 class="caption">{poll?.choices.length ? "Vote for the first match" : "Playlist"}</h2>
          )}
          {leading && <PlanChoices session={session} evening={evening} />}
          <ol class="lobby-queue" data-testid="queue">
            {evening.queue.map((entry, at) => (
              <li key={at}>
                <EntryLabel entry={entry} />
              </li>
            ))}
          </ol>
          <Vote session={session} />
        </div>
      </CardBody>
      <footer>
        {leading ? (
          <button
            type="button"
            class="quiet"
            data-testid="edit-playlist"
            onClick={() => focus.enter("menu", "evening")}
          >
            Edit playlist
          </button>
        ) : (
          <small>
            Waiting for <bdi>{members.find(({ leader }) => leader)?.name ?? "the leader"}</bdi> to start
          </small>
        )}
        {!watching && (
          <button type="button" class="button" data-testid="play" onClick={roam}>
            Run about
          </button>
        )}
        {leading && <Start session={session} />}
      </footer>
    </Card>
  );
}

/** What is left of the lobby while the player runs about. */
export function RoamingBar({ session, onBack }: { session: Session; onBack(): void }) {
  const { focus } = usePage();
  const { locked } = useStore(focus.pointer.state);
  return (
    <InRegion name="side">
      <div class="roaming" data-testid="roaming">
        <button type="button" class="button" onClick={onBack}>
          Warm-up
          {locked && <kbd>Esc</kbd>}
        </button>
        {session.you?.leader && <Start session={session} />}
      </div>
    </InRegion>
  );
}
