/** Our own page: one mount that fills the window, with the address bar kept in step. */
import { mount } from "./mount";
import { readAddress } from "./play/address";
import type { Handle } from "./play/handle";

declare global {
  interface Window {
    volley: Handle;
  }
}

function showAddress(path: string, title: string): void {
  const address = new URL(path + location.search, location.href);
  // People share what is in the address bar, and a friend should not arrive under their name.
  address.searchParams.delete("name");
  history.replaceState(null, "", address);
  document.title = title;
}

window.volley = mount(document.body, readAddress(new URL(location.href)));
window.volley.on("open", ({ room }) => showAddress(`/r/${room}`, `Volley · ${room}`));
window.volley.on("close", ({ reason }) => {
  if (reason === "left" || reason === "unknown_room" || reason === "ended") showAddress("/", "Volley");
});
