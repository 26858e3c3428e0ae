/** Our own page: one mount that fills the window, keeps the address bar in step, and makes ready for offline play. */

import { prepareForOffline } from "./app/offline/prepare";
import { pathWithin, readAddress, readEntrance } from "./app/play/address";
import { type Addresses, followAddressBar } from "./app/play/address-bar";
import type { Handle } from "./app/play/handle";
import { mount } from "./mount";

declare global {
  interface Window {
    volley: Handle;
  }
}

/** The server sets the document's base to wherever Volley is, which may be a sub-path. */
const server = document.baseURI;

const addresses: Addresses = {
  read: () => readAddress(new URL(location.href), server),
  of(code, watching) {
    const address = new URL((code ? `r/${code}` : "./") + location.search, server);
    // People share what is in the address bar, and a friend should not arrive under their name.
    for (const parameter of ["name", "room", "game"]) address.searchParams.delete(parameter);
    if (!code) address.searchParams.delete("projector");
    if (!watching) address.searchParams.delete("watch");
    return address;
  },
};

function showGame(address: URL): void {
  window.volley = mount(document.body, {
    ...readAddress(address, server),
    entrance: readEntrance(address, server),
    classes: /^class\/?$/.test(pathWithin(address, server)),
    projector: address.searchParams.has("projector"),
    server,
    reload: true,
    attach(page, lifetime) {
      followAddressBar(page.lobby, addresses, lifetime);
      void prepareForOffline(page, server, lifetime);
    },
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
