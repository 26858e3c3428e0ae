/** Our own page: one mount that fills the window, with the address bar kept in step. */

import { pathWithin, readAddress, readEntrance } from "./app/play/address";
import type { Handle } from "./app/play/handle";
import { mount } from "./mount";

declare global {
  interface Window {
    volley: Handle;
  }
}

/** The server sets the document's base to wherever Volley is, which may be a sub-path. */
const server = document.baseURI;

function showAddress(path: string, title: string): void {
  const address = new URL(path + location.search, server);
  // People share what is in the address bar, and a friend should not arrive under their name.
  address.searchParams.delete("name");
  history.replaceState(null, "", address);
  document.title = title;
}

function showGame(address: URL): void {
  const entrance = readEntrance(address, server);
  window.volley = mount(document.body, { ...readAddress(address, server), entrance, server, reload: true });
  window.volley.on("open", ({ room }) => showAddress(`r/${room}`, `Volley · ${room}`));
  window.volley.on("close", ({ reason }) => {
    if (reason === "left" || reason === "unknown_room" || reason === "ended") showAddress("./", "Volley");
  });
}

const address = new URL(location.href);
if (/^check\/?$/.test(pathWithin(address, server))) {
  document.title = "Volley · Connection check";
  const { showCheck } = await import("./app/check/page");
  showCheck(document.body, server, address.searchParams.get("room") ?? "");
} else {
  showGame(address);
}
