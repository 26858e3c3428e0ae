import { useState } from "preact/hooks";
import { showCode } from "../../../net/code";
import type { OwnerView } from "../../../net/owner";
import { Choices } from "../../../sdk/ui/controls";
import { useStore } from "../../../sdk/ui/hooks";
import { History } from "../owner/history";
import { RoomSettings } from "../owner/room-settings";
import { useAutofocus, usePage } from "../page";
import { Report } from "../report/report";

const pages = [
  { value: "settings", label: "Settings" },
  { value: "history", label: "History" },
  { value: "report", label: "Report" },
] as const;

export type OwnedPage = (typeof pages)[number]["value"];

export interface OwnedRoomProps {
  code: string;
  opensAt: OwnedPage;
  onClose(): void;
}

/** An owner's pages for a room that they are not in, which may be asleep or have ended. */
export function OwnedRoom({ code, opensAt, onClose }: OwnedRoomProps) {
  const { lobby, server } = usePage();
  const { rooms } = lobby;
  const [page, setPage] = useState(opensAt);
  const back = useAutofocus<HTMLButtonElement>();
  useStore(rooms.state);
  const room = rooms.find(code);
  const access = server !== undefined && room?.ownerKey ? { server, code: room.code, key: room.ownerKey } : undefined;
  const offered = pages.filter(({ value }) => value !== "report" || opensAt === "report");
  const changed = ({ code: latest, ownerKey, title, keep }: OwnerView) => {
    rooms.update(code, { title, keep, ...(ownerKey && { ownerKey }) });
    rooms.changeCode(code, latest);
  };
  const deleted = () => {
    rooms.forget(code);
    onClose();
  };
  return (
    <div class="panel stack owned-room" data-testid="owned-room">
      <header class="row">
        <h1>
          <bdi>{room?.title || "Your room"}</bdi>
          <small class="code">{showCode(room?.code ?? code)}</small>
        </h1>
        <button ref={back} type="button" class="button" data-testid="back" onClick={onClose}>
          Back
        </button>
      </header>
      <Choices label="Page" choices={offered} value={page} onChange={setPage} />
      {!access && <p>This browser no longer has the room's key.</p>}
      {access && page === "settings" && <RoomSettings access={access} changed={changed} deleted={deleted} />}
      {access && page === "history" && <History access={access} />}
      {access && page === "report" && <Report access={access} />}
    </div>
  );
}
