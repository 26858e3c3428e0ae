/** The register: each pupil live, and those who wait for the teacher's word. */
import { useState } from "preact/hooks";
import { Section } from "../../../sdk/ui/controls";
import { useStore } from "../../../sdk/ui/hooks";
import { Icon, type IconName } from "../../../sdk/ui/icons";
import type { RegisterRow } from "../../../wasm/class";
import type { Session } from "../../play/session";
import { BigCode, siteOf } from "../big-code";
import { LinkBox } from "../link-box";
import { Kicked, Knocks, Watchers } from "../menu/people";
import { QrCode } from "../qr-code";
import { describeLevel } from "./level";
import { PupilForm } from "./pupil-form";

const states: Record<RegisterRow["state"], { words: string; icon: IconName }> = {
  connected: { words: "Connected", icon: "tick" },
  struggling: { words: "Struggling", icon: "alert" },
  idle: { words: "Idle", icon: "clock" },
  unnamed: { words: "Choosing a name", icon: "people" },
  disconnected: { words: "Disconnected", icon: "cross" },
  absent: { words: "Absent", icon: "dash" },
};

const byName = new Intl.Collator(undefined, { numeric: true });

export function PupilsPage({ session }: { session: Session }) {
  const { register, evening, class: state } = useStore(session.state);
  const [chosen, setChosen] = useState<number>();
  const rows = (register?.rows ?? []).toSorted((a, b) => byName.compare(a.name, b.name));
  const counts = Object.entries(states).flatMap(([name, { words }]) => {
    const count = rows.filter((row) => row.state === name).length;
    return count > 0 ? [`${count} ${words.toLowerCase()}`] : [];
  });
  return (
    <>
      <Claims session={session} rows={rows} />
      <Knocks session={session} />
      {evening?.stage === "warmUp" && <Invite session={session} />}
      <Section title={counts.join(" · ") || "Nobody has come yet"}>
        <ul class="register" data-testid="register">
          {rows.flatMap((row) => [
            <li key={row.id}>
              <Tile
                row={row}
                open={row.id === chosen}
                onPress={() => setChosen(row.id === chosen ? undefined : row.id)}
              />
            </li>,
            row.id === chosen && (
              <li key={`form ${row.id}`} class="pupil-form">
                <PupilForm session={session} pupil={row} others={rows.filter((other) => other !== row)} />
              </li>
            ),
          ])}
        </ul>
        {rows.length > 0 && <small>Press a pupil to rename them, set their level, merge two rows or remove one.</small>}
      </Section>
      {state && state.free.length > 0 && (
        <Section title="On the list, and yet to come">
          <p data-testid="not-come">{state.free.map((name) => `\u2068${name}\u2069`).join(" · ")}</p>
        </Section>
      )}
      <Watchers session={session} />
      <Kicked
        session={session}
        words={["Removed", "Let back in", "Their browser is kept out until you let them back in."]}
      />
    </>
  );
}

function Tile({ row, open, onPress }: { row: RegisterRow; open: boolean; onPress(): void }) {
  const { words, icon } = states[row.state];
  const marks = row.right + row.wrong > 0 && `${row.right} right, ${row.wrong} wrong`;
  return (
    <button
      type="button"
      class="pupil"
      data-testid="pupil"
      data-state={row.state}
      aria-expanded={open}
      onClick={onPress}
    >
      <bdi>{row.name}</bdi>
      <span>
        <Icon name={icon} /> {row.claim ? "Waiting for you" : words}
      </span>
      <small>{[marks, describeLevel(row.level)].filter(Boolean).join(" · ")}</small>
    </button>
  );
}

function Invite({ session }: { session: Session }) {
  const { invite } = useStore(session.uplink.state);
  return (
    <div class="desk-invite">
      <QrCode text={invite} />
      <div class="section">
        <BigCode code={session.code} />
        <LinkBox
          link={invite}
          label="The pupils' link"
          testIds={["invite-link", "copy-invite"]}
          hint={`Pupils open this link, scan it, or type the code at ${siteOf(invite)}.`}
          copiedHint="Copied."
        />
      </div>
    </div>
  );
}

function Claims({ session, rows }: { session: Session; rows: readonly RegisterRow[] }) {
  const claims = rows.flatMap((asker) => {
    const claimed = asker.state === "unnamed" && rows.find(({ id }) => id === asker.claim);
    return claimed ? [{ asker, claimed }] : [];
  });
  if (claims.length === 0) return null;
  const allow = ({ asker, claimed }: (typeof claims)[number]) =>
    session.request({ verb: "merge", value: asker.id, text: String(claimed.id) });
  const rivalled = ({ claimed }: (typeof claims)[number]) =>
    claims.filter((other) => other.claimed === claimed).length > 1;
  const plain = claims.filter((claim) => !rivalled(claim) && isGone(claim.claimed));
  return (
    <section class="section claims" aria-label="Pupils on another device" data-testid="claims">
      {claims.map((claim) => (
        <div key={claim.asker.id} class="row wraps">
          <span>
            Someone on another device says that they are{" "}
            <b>
              <bdi>{claim.claimed.name}</bdi>
            </b>
            .
            {!isGone(claim.claimed) && <small class="warn">That pupil is connected, and would lose their place.</small>}
            {rivalled(claim) && (
              <small class="warn">
                So does someone else. This one's screen says <bdi>{claim.asker.name}</bdi>.
              </small>
            )}
          </span>
          <span class="buttons">
            <button type="button" class="button primary" data-testid="allow-claim" onClick={() => allow(claim)}>
              Yes, they are
            </button>
            <button
              type="button"
              class="button"
              onClick={() => session.request({ verb: "merge", value: claim.asker.id, text: "" })}
            >
              No
            </button>
          </span>
        </div>
      ))}
      {plain.length > 1 && (
        <button type="button" class="button" onClick={() => plain.forEach(allow)}>
          Yes to all {plain.length}
        </button>
      )}
    </section>
  );
}

const isGone = ({ state }: RegisterRow) => state === "absent" || state === "disconnected";
