/** volley.html: one mount that fills the window, with no server. */

import { readAddress } from "./app/play/address";
import { mount } from "./mount";

/** With the code in the address, a reload carries the match on. */
function showRoom(code: string): void {
  const address = new URL(location.href);
  address.searchParams.delete("game");
  if (code) address.searchParams.set("room", code);
  else address.searchParams.delete("room");
  history.replaceState(null, "", address);
}

window.volley = mount(document.body, readAddress(new URL(location.href), location.href));
window.volley.on("open", ({ room }) => showRoom(room));
window.volley.on("close", () => showRoom(""));
