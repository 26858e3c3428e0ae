/** volley.html: one mount that fills the window, with no server. */
import { mount } from "./mount";
import { readAddress } from "./play/address";

window.volley = mount(document.body, readAddress(new URL(location.href), location.href));
