/** Keeps the address and the history of Volley's own document in step with the lobby. A site that embeds it keeps its own. */

import type { MountOptions } from "../../api";
import { readOwnerKey, showCode } from "../../net/code";
import type { FailureCode } from "../../net/failure";
import type { Lobby, Place } from "./lobby";

export interface Addresses {
  /** What the address asks for now. */
  read(): Pick<MountOptions, "room" | "name" | "game" | "watch">;
  /** The address of a room, or with no code that of the front page. */
  of(code: string, watching?: boolean): URL;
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
    const watching = lobby.session?.watching === true;
    history.replaceState(history.state, "", addresses.of(code, watching));
    // A stream may show the window's title.
    document.title = code && !watching ? `Volley · ${showCode(code)}` : "Volley";
  };

  /** People share what is in the address bar, so an owner's key leaves it at once. */
  const takeOwnerKey = (): boolean => {
    if (!readOwnerKey(location.hash)) return false;
    lobby.readLink(location.href);
    history.replaceState(history.state, "", location.href.replace(/#.*/, ""));
    return true;
  };
  takeOwnerKey();

  const addRoomEntry = () => {
    const here = location.href;
    history.replaceState(null, "", addresses.of(""));
    history.pushState(roomEntry, "", here);
    inRoomEntry = true;
  };

  lobby.state.watch(({ place }) => {
    if (place.at === "joining" && !inRoomEntry) addRoomEntry();
    if (place.at === "room") {
      const { session } = place;
      let shown = "";
      const follow = () => {
        if (lobby.session !== session || !session.state.value.match || session.code === shown) return;
        shown = session.code;
        show(shown);
      };
      session.state.watch(follow);
      // A new invite may have a new code.
      session.uplink.state.watch(follow);
    }
    if (place.at === "classes")
      history.replaceState(history.state, "", new URL(`class${location.search}`, addresses.of("")));
    if (leadsNowhere(place) && !arriving) show("");
    arriving = false;
  });

  const travel = () => {
    const asked = addresses.read();
    // An owner's link that is opened over its room's address differs only in its fragment, and loads no new page.
    if (takeOwnerKey() && asked.room) return lobby.openAsOwner(asked.room);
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
