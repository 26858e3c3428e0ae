/** Puts the game into an element. This is the only place that knows all of the page's parts. */
import { h, render } from "preact";
import { Focus } from "./input/focus";
import { Intent } from "./input/intent";
import { readKeyboard } from "./input/keyboard";
import { readMouse } from "./input/mouse";
import { Pointer } from "./input/pointer";
import { readCode } from "./net/rooms";
import { type Handle, makeHandle } from "./play/handle";
import { Lab } from "./play/lab";
import { Lobby } from "./play/lobby";
import { Screen } from "./play/screen";
import { openOptions, type QualityChoice } from "./store/options";
import { Seats } from "./store/seats";
import { App } from "./ui/app";
import type { Page } from "./ui/page";
import css from "./ui/styles.css";

export interface MountOptions {
  /** The signalling server's URL, with its sub-path if it has one. The default is the page's own origin. */
  server?: string;
  /** A room's code. The player is asked before joining, unless `name` is given or they hold a seat there. */
  room?: string;
  name?: string;
  /** With no `room`, makes a private room of this game at once. */
  game?: string;
  quality?: QualityChoice;
  /** Rules out the better routes. */
  transport?: "relay" | "websocket";
  /** Added to the round trip. */
  lagMs?: number;
  /** Added in each direction. */
  lossPercent?: number;
}

export function mount(element: HTMLElement, settings: MountOptions = {}): Handle {
  const lifetime = new AbortController();
  const root = element.shadowRoot ?? element.attachShadow({ mode: "open" });
  const surface = Object.assign(document.createElement("div"), { className: "volley", tabIndex: -1 });
  const menus = Object.assign(document.createElement("div"), { className: "layer menus" });
  const page = assemble(surface, root, settings, lifetime.signal);
  const { screen, lobby } = page;

  const style = new CSSStyleSheet();
  style.replaceSync(css);
  root.adoptedStyleSheets = [style, screen.gameStyle];
  surface.append(screen.canvas, screen.hud, menus);
  root.replaceChildren(surface);
  listen(element, surface, page, lifetime.signal);

  const handle = makeHandle(lobby, screen, () => {
    if (lifetime.signal.aborted) return;
    lifetime.abort();
    render(null, menus);
    lobby.close();
    screen.dispose();
    surface.remove();
  });
  begin(page, settings);
  render(h(App, { page }), menus);
  return handle;
}

function assemble(surface: HTMLElement, root: ShadowRoot, settings: MountOptions, signal: AbortSignal): Page {
  const { server = location.origin, name = "", transport, lagMs = 0, lossPercent = 0 } = settings;
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const options = openOptions(() => localStorage);
  const intent = new Intent();
  const parts = {
    server,
    options,
    intent,
    seats: new Seats(() => sessionStorage, navigation?.type === "reload"),
    screen: new Screen(options, settings.quality ?? options.value.quality),
    focus: new Focus(surface, new Pointer(surface, root, signal), intent, signal),
    lab: new Lab({ lagMs, lossPercent }),
  };
  return { ...parts, lobby: new Lobby({ ...parts, name, transport }) };
}

function listen(element: HTMLElement, surface: HTMLElement, page: Page, signal: AbortSignal): void {
  const { lobby, screen } = page;
  const playing = () => lobby.session?.state.value.module !== undefined;
  const wakeSound = () => {
    if (playing()) screen.resumeSound();
  };
  readKeyboard(element, { ...page, playing }, signal);
  readMouse(surface, page, signal);
  element.addEventListener("pointerdown", wakeSound, { signal });
  element.addEventListener("keydown", wakeSound, { signal });
  window.addEventListener("online", () => lobby.session?.uplink.networkChanged(), { signal });
  window.addEventListener("pagehide", () => lobby.occupy(false), { signal });
  window.addEventListener("pageshow", () => lobby.occupy(true), { signal });
}

function begin({ lobby, seats }: Page, { room = "", name, game }: MountOptions): void {
  const code = readCode(room);
  if (code && (name || seats.find(code))) lobby.join(code);
  else if (!code && game) lobby.create({ game, public: false, password: "" });
  else lobby.front(code);
}
