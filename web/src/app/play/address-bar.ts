/** Keeps the address and the history of Volley's own document in step with the lobby. A site that embeds it keeps its own. */

import type { MountOptions } from "../../api";
import type { FailureCode } from "../../net/failure";
import type { Lobby, Place } from "./lobby";

export interface Addresses {
  /** What the address asks for now. */
  read(): Pick<MountOptions, "room" | "name" | "game">;
  /** The address of a room, or with no code that of the front page. */
  of(code: string): URL;
}

/** After these there is nothing for a reload to go back to. */
const finalFailures: readonly FailureCode[] = ["unknown_room", "ended", "kicked", "failed"];

/** The state of the one entry that rooms share. The front page's entry lies under it. */
const roomEntry = "room";

/** Call it before the lobby goes anywhere. */
export function followAddressBar(lobby: Lobby, addresses: Addresses, signal: AbortSignal): void {
  let inRoomEntry = history.state === roomEntry;
  let arriving = true;

  const show = (code: string) => {
    history.replaceState(history.state, "", addresses.of(code));
    document.title = code ? `Volley · ${code}` : "Volley";
  };

  const addRoomEntry = () => {
    const here = location.href;
    history.replaceState(null, "", addresses.of(""));
    history.pushState(roomEntry, "", here);
    inRoomEntry = true;
  };

  lobby.state.watch(({ place }) => {
    if (place.at === "joining" && !inRoomEntry) addRoomEntry();
    if (place.at === "room") {
      const unwatch = place.session.state.watch(({ match }) => {
        if (!match) return;
        unwatch();
        show(place.code);
      });
    }
    if (leadsNowhere(place) && !arriving) show("");
    arriving = false;
  });

  const travel = () => {
    const asked = addresses.read();
    // A new fragment in a room's address is no journey.
    if (asked.room !== undefined && asked.room === lobby.session?.code) return;
    const fromRoomEntry = inRoomEntry;
    inRoomEntry = history.state === roomEntry;
    if (inRoomEntry === fromRoomEntry) return;
    if (inRoomEntry) lobby.begin(asked);
    else if (lobby.state.value.place.at !== "front") lobby.stepOut();
    // The player had left the room already, so this Back is from the front page.
    else history.back();
  };
  window.addEventListener("popstate", travel, { signal });
}

function leadsNowhere(place: Place): boolean {
  return place.at === "failed" ? finalFailures.includes(place.failure.code) : place.at === "front" && !place.code;
}
