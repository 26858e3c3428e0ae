/** volley.html: one mount that fills the window, with no server. */

import { readAddress } from "./app/play/address";
import { type Addresses, followAddressBar } from "./app/play/address-bar";
import { mount } from "./mount";

/** With the code in the address, a reload carries the match on. */
const addresses: Addresses = {
  read: () => readAddress(new URL(location.href), location.href),
  of(code) {
    const address = new URL(location.href);
    address.searchParams.delete("game");
    if (code) address.searchParams.set("room", code);
    else address.searchParams.delete("room");
    return address;
  },
};

window.volley = mount(document.body, {
  ...addresses.read(),
  attach: ({ lobby }, lifetime) => followAddressBar(lobby, addresses, lifetime),
});
