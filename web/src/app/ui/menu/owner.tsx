/** The owner's pages, for the room in play. */
import type { OwnerAccess, OwnerView } from "../../../net/owner";
import { getLocalStorage } from "../../../sdk/store/saved";
import { Confirm } from "../../../sdk/ui/controls";
import { useRefresh, useStore } from "../../../sdk/ui/hooks";
import type { Session } from "../../play/session";
import { maxOfflineResults, OfflineResults } from "../../store/offline-results";
import { History, RoomSettings } from "../owner";
import { usePage } from "../page";
import type { TabProps } from "./tab";

/** What the owner's requests take, if the player owns this room. */
export function useOwnerAccess(session: Session): OwnerAccess | undefined {
  const { lobby, server } = usePage();
  useStore(lobby.rooms.state);
  useStore(session.uplink.state);
  const key = lobby.ownerKey;
  return server !== undefined && key ? { server, code: session.code, key } : undefined;
}

export function RoomTab({ session }: Pick<TabProps, "session">) {
  const { lobby } = usePage();
  const access = useOwnerAccess(session);
  if (!access) return null;
  // Either answer may come after the player has gone elsewhere.
  const changed = ({ code, title, keep = false, ownerKey }: OwnerView) => {
    lobby.rooms.changeCode(access.code, code);
    lobby.rooms.update(code, { title, keep, ...(ownerKey && { ownerKey }) });
    if (ownerKey && lobby.session === session) lobby.rejoin();
  };
  const deleted = () => {
    const { place } = lobby.state.value;
    if ([session.code, access.code].includes(place.code)) lobby.front();
    lobby.rooms.forget(access.code);
  };
  return <RoomSettings access={access} changed={changed} deleted={deleted} />;
}

export function HistoryTab({ session }: TabProps) {
  const endedMatches = useStore(session.state).evening?.played ?? 0;
  const access = useOwnerAccess(session);
  return access ? <History access={access} endedMatches={endedMatches} /> : <OfflineHistory />;
}

function OfflineHistory() {
  // Another tab may be the one that stores a result.
  useRefresh(1000);
  const stored = new OfflineResults(getLocalStorage);
  const results = stored.read();
  return (
    <>
      <History results={results} />
      <div class="row">
        <small>This browser keeps the last {maxOfflineResults} matches of its offline rooms.</small>
        {results.length > 0 && <Confirm label="Clear" again="Really clear?" onConfirm={() => stored.forget()} />}
      </div>
    </>
  );
}
