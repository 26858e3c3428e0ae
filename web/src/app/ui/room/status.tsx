import { showCode } from "../../../net/code";
import type { Member } from "../../../sdk/frame";
import { useStore } from "../../../sdk/ui/hooks";
import { Icon, type IconName } from "../../../sdk/ui/icons";
import { InRegion } from "../../../sdk/ui/in-region";
import { findGame } from "../../games";
import { type LabState, techniques } from "../../play/lab";
import type { Session } from "../../play/session";
import { usePage } from "../page";
import { techniqueLabels } from "./lab";
import { LeaderNotes } from "./leader-notes";
import { useRoom } from "./use-room";

/** The room's code, and anything unusual about the player's place or link. */
export function Status({ session }: { session: Session }) {
  const { members, settings, evening, class: inClass } = useRoom(session);
  const { health, stuck, host } = useStore(session.uplink.state);
  const restart = useStore(session.uplink.restart.state).text;
  const lab = useStore(usePage().lab.state);
  const watchers = members.filter(({ watcher, away }) => watcher && !away).length;
  const queues = session.you?.player === -1 && !inClass && !session.watching;
  const meddling = describeLab(lab);
  // A playlist is shown between its matches, and need not crowd them.
  const next = evening?.stage === "playing" && !evening.fixed && findGame(evening.queue[0]?.game ?? "");
  return (
    <>
      <InRegion name="room">
        <p class="chip room-chip">
          <span class="caption">{host === "browser" ? "Offline" : "Room"}</span>
          <b class="code" data-testid="room-code">
            {showCode(session.code)}
          </b>
          <Icon name="people" label="People" />
          {members.filter(({ bot, away, teacher, watcher }) => !bot && !away && !teacher && !watcher).length}
          {settings?.locked && <Icon name="lock" label="Locked" />}
        </p>
      </InRegion>
      <InRegion name="side">
        <div class="notices" role="status" data-testid="notices">
          {health === "stalled" && <Note icon="alert" tone="bad" text="Connection interrupted. Finding a new route…" />}
          {health === "reconnecting" && <Note icon="alert" tone="bad" text="Reconnecting… Your seat is held." />}
          {health === "moving" && <Note icon="pulse" tone="info" text="Moving to a new host…" />}
          {restart && <Note icon="alert" tone="warn" text={restart} />}
          <LeaderNotes session={session} />
          {host === "player" && <Note icon="people" tone="info" text="Hosted by a player" />}
          {host === "you" && <Note icon="people" tone="info" text="Hosted in this tab" />}
          {stuck && <Note icon="pulse" tone="warn" text="On WebSocket: a lossy link will stutter" />}
          {queues && <Note icon="eye" tone="info" text={describeQueue(members)} />}
          {watchers > 0 && !session.watching && <Note icon="eye" tone="info" text={`${watchers} watching`} />}
          {next && <Note icon="flag" tone="info" text={`Next: ${next.title}`} />}
          {meddling && !lab.open && <Note icon="pulse" tone="warn" text={`Net lab: ${meddling}`} />}
        </div>
      </InRegion>
    </>
  );
}

function Note({ icon, tone, text }: { icon: IconName; tone: "bad" | "warn" | "info"; text: string }) {
  return (
    <p class={`chip ${tone}`}>
      <Icon name={icon} />
      {text}
    </p>
  );
}

function describeQueue(members: readonly Member[]): string {
  const waiting = members.filter(({ player, watcher }) => player === -1 && !watcher).length;
  return `Watching until a place is free${waiting > 1 ? ` (${waiting} in the queue)` : ""}`;
}

function describeLab(lab: LabState): string {
  const off = techniques.filter((name) => !lab[name]).map((name) => `no ${techniqueLabels[name].toLowerCase()}`);
  return [lab.lagMs && `+${lab.lagMs} ms`, lab.lossPercent && `${lab.lossPercent}% loss`, ...off]
    .filter(Boolean)
    .join(", ");
}
