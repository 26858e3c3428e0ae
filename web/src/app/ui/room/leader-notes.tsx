/** What waits for a leader or an owner in the menu, shown over the match. */
import { useEffect, useState } from "preact/hooks";
import type { OwnerAccess } from "../../../net/owner";
import { useStore } from "../../../sdk/ui/hooks";
import { Icon } from "../../../sdk/ui/icons";
import type { Session } from "../../play/session";
import { useOwnerAccess } from "../menu/owner";
import { useOwnerView } from "../owner/owner-view";
import { usePage } from "../page";
import { useRoom } from "./use-room";

const storageCheckMs = 20_000;

export function LeaderNotes({ session }: { session: Session }) {
  useRoom(session);
  const access = useOwnerAccess(session);
  const [first, ...others] = session.people("knocking");
  return (
    <>
      {first && (
        <p class="chip info" data-testid="knock-note">
          <Icon name="lock" />
          <span>
            <bdi>{first.name}</bdi> {others.length > 0 ? `and ${others.length} more knock` : "knocks"}: open the menu
          </span>
        </p>
      )}
      {access && <StorageNote access={access} />}
    </>
  );
}

/** It stays until the owner has opened the page that has the whole warning. */
function StorageNote({ access }: { access: OwnerAccess }) {
  const warning = useOwnerView(access, storageCheckMs).view?.warning;
  const { mode, page } = useStore(usePage().focus.state);
  const reading = mode === "menu" && page === "room";
  const [read, setRead] = useState<string>();
  useEffect(() => {
    if (reading || !warning) setRead(warning);
  }, [reading, warning]);
  if (!warning || warning === read) return null;
  return (
    <p class="chip warn" data-testid="storage-note">
      <Icon name="alert" />
      Not saving: see Room in the menu
    </p>
  );
}
