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
  history.replaceState(null, "", path + location.search);
  document.title = title;
}

window.volley = mount(document.body, readAddress(new URL(location.href)));
window.volley.on("open", ({ room }) => showAddress(`/r/${room}`, `Volley · ${room}`));
window.volley.on("close", ({ reason }) => {
  if (reason === "left" || reason === "unknown_room" || reason === "ended") showAddress("/", "Volley");
});
