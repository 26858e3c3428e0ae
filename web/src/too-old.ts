/** A script of its own, for a browser that cannot even parse the others. */
import { refuseOldBrowser } from "./floor";

refuseOldBrowser(document.body);
