import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  changeRoom,
  deleteRoom,
  type OwnerAccess,
  OwnerError,
  type OwnerView,
  ownerLink,
  type RoomChange,
} from "../../../net/owner";
import { Confirm, Section, Toggle } from "../../../sdk/ui/controls";
import { LinkBox } from "../link-box";
import { Problem } from "../problem";
import { QrCode } from "../qr-code";
import { useOwnerView } from "./owner-view";
import { StorageWarning } from "./storage-warning";
import { PasswordForm, TitleForm } from "./text-forms";

const refreshMs = 5000;
const longDate = new Intl.DateTimeFormat(undefined, { dateStyle: "long" });

export interface RoomSettingsProps {
  access: OwnerAccess;
  /** The server has taken a change. The view has the newest code, and an `ownerKey` that must be kept if it is new. */
  changed(view: OwnerView): void;
  deleted(): void;
}

/** Everything that only a room's owner can change. */
export function RoomSettings({ access, changed, deleted }: RoomSettingsProps) {
  const { view, error, show } = useOwnerView(access, refreshMs);
  const { refusal, attempt } = useAttempts();
  const change = (wanted: RoomChange) =>
    attempt(async () => {
      const answer = await changeRoom(access, wanted);
      show(answer);
      changed(answer);
    });
  if (!view || error?.final) return error ? <Problem text={error.message} /> : <small role="status">Loading…</small>;
  const problem = refusal ?? error;
  return (
    <div class="stack" data-testid="room-settings">
      {problem && <Problem text={problem.message} />}
      <StorageWarning text={view.warning} />
      {view.ended ? (
        <p>This room has ended. Its results are held until {longDate.format(new Date(view.expiresAt))}.</p>
      ) : (
        <>
          <Section title="This room">
            <TitleForm title={view.title ?? ""} save={(title) => change({ title })} />
            <Toggle
              label="Keep this room"
              hint="A kept room's link goes on working, and it is deleted after 400 days unvisited. A room that is not kept closes after ten empty minutes, and holds its results for a week."
              value={view.keep === true}
              onChange={(keep) => change({ keep })}
            />
          </Section>
          <Section title="Who can join">
            <Toggle
              label="Listed"
              hint="Anyone can find it on the front page"
              value={view.public}
              onChange={(listed) => change({ public: listed })}
            />
            <PasswordForm isSet={view.password} save={(password) => change({ password })} />
            <Replace
              what="invitation"
              hint="The old link and code stop working. Those who are here stay."
              replace={() => change({ newInvite: true })}
            />
          </Section>
        </>
      )}
      <Section title="Owning it">
        <OwnerLink link={ownerLink(view.url, access.key)} />
        <Replace
          what="key"
          hint="The old owner's link stops working, and only this browser owns the room."
          replace={() => change({ newKey: true })}
        />
        <div class="row" data-testid="delete-room">
          <span>
            Delete the room
            <small>Everyone is sent out, and its link and all its results are gone for good.</small>
          </span>
          <Confirm
            label="Delete"
            again="Really delete?"
            onConfirm={() => attempt(() => deleteRoom(access).then(deleted))}
          />
        </div>
      </Section>
    </div>
  );
}

/** Runs requests in the order asked, and keeps why the last one failed. `attempt` resolves to whether it worked. */
function useAttempts() {
  const [refusal, setRefusal] = useState<OwnerError>();
  const last = useRef(Promise.resolve(true));
  const attempt = (request: () => Promise<void>) => {
    last.current = last.current.then(async () => {
      const error = await request().then(() => undefined, OwnerError.from);
      setRefusal(error);
      return !error;
    });
    return last.current;
  };
  return { refusal, attempt };
}

function Replace({ what, hint, replace }: { what: string; hint: string; replace(): Promise<boolean> }) {
  const [done, setDone] = useState(false);
  const confirm = async () => {
    setDone(false);
    setDone(await replace());
  };
  return (
    <div class="row" data-testid={`replace-${what}`}>
      <span>
        Replace the {what}
        <small>{hint}</small>
        <small class="good" role="status">
          {done && `The ${what} is new.`}
        </small>
      </span>
      <Confirm label="Replace" again="Really replace?" onConfirm={confirm} />
    </div>
  );
}

/** It is hidden until asked for, and again when it changes, since the screen may be a projector. */
function OwnerLink({ link }: { link: string }) {
  const [revealed, setRevealed] = useState("");
  const shown = revealed === link;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), [shown]);
  return (
    <>
      <div class="row">
        <span>
          Owner's link
          <small>It makes another device the owner too. Anyone who sees it can take the room.</small>
        </span>
        <button
          type="button"
          class="button"
          data-testid="show-owner-link"
          onClick={() => setRevealed(shown ? "" : link)}
        >
          {shown ? "Hide" : "Show"}
        </button>
      </div>
      {shown && (
        <div ref={box} class="section">
          <LinkBox
            link={link}
            label="Owner's link"
            testIds={["owner-link", "copy-owner-link"]}
            hint="Keep a copy: without it, clearing this browser's data loses the room."
            copiedHint="Copied. Keep it to yourself."
          />
          <QrCode text={link} />
        </div>
      )}
    </>
  );
}
