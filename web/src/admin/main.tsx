/** The page at /admin. It is bundled by itself, so that it changes nothing in what a player downloads. */
import { render } from "preact";
import { guardComposition } from "../sdk/input/composition";
import { addStyles } from "../sdk/styles";
import css from "./admin.css";
import { Operator } from "./operator";
import { AdminPage } from "./page";

const operator = new Operator({
  // The server sets the document's base to wherever Volley is.
  server: document.baseURI,
  storage: () => sessionStorage,
  fetch: (url, init) => fetch(url, init),
  visible: () => !document.hidden,
});
document.addEventListener("visibilitychange", () => void operator.refresh());
void operator.refresh();

const root = document.body.attachShadow({ mode: "open" });
render(<AdminPage operator={operator} />, root);
addStyles(root, css);
guardComposition(root);
