/** Puts the game into an element. This is the only place that knows all of the page's parts. */
import { h, render } from "preact";
import type { Handle, MountOptions } from "./api";
import type { GameEntry } from "./app/games";
import type { Reach } from "./app/play/connectors";
import { enter } from "./app/play/entrance";
import { makeHandle } from "./app/play/handle";
import { Lab } from "./app/play/lab";
import { Lobby } from "./app/play/lobby";
import { Screen } from "./app/play/screen";
import { WakeLock } from "./app/play/wake-lock";
import { Seats } from "./app/store/seats";
import { TabSeats } from "./app/store/tab-seats";
import { App } from "./app/ui/app";
import type { Page } from "./app/ui/page";
import css from "./app/ui/styles.css";
import { dressSurface } from "./app/ui/surface";
import { refuseOldBrowser } from "./floor";
import { Coach } from "./sdk/input/coach";
import { readDevices } from "./sdk/input/devices";
import { Focus } from "./sdk/input/focus";
import { Intent } from "./sdk/input/intent";
import { KeyNames } from "./sdk/input/key-names";
import { Keymap } from "./sdk/input/keymap";
import { Pointer } from "./sdk/input/pointer";
import { Bindings } from "./sdk/store/bindings";
import { Learnt } from "./sdk/store/learnt";
import { openOptions } from "./sdk/store/options";
import { getLocalStorage } from "./sdk/store/saved";
import { addStyles } from "./sdk/styles";

/** What only Volley's own documents may ask for. */
interface Settings extends MountOptions {
  /** The game may reload the document. */
  reload?: boolean;
  /** Opens at this game's entrance. */
  entrance?: GameEntry;
  /** Opens at a teacher's classes. */
  classes?: boolean;
  /** Shows the room, if it is a class of this browser's, as a projector does. */
  projector?: boolean;
  /** Ties the rest of the document to the game, before that goes anywhere. */
  attach?(page: Page, lifetime: AbortSignal): void;
}

export function mount(element: HTMLElement, settings: Settings = {}): Handle {
  if (refuseOldBrowser(element)) throw new Error("This browser is too old for Volley.");
  const lifetime = new AbortController();
  const root = element.shadowRoot ?? element.attachShadow({ mode: "open" });
  const surface = Object.assign(document.createElement("div"), { className: "volley", tabIndex: -1 });
  const menus = Object.assign(document.createElement("div"), { className: "layer menus" });
  const page = assemble(surface, root, settings, lifetime.signal);
  const { screen, lobby } = page;

  surface.append(screen.canvas, screen.hud.root, menus);
  root.replaceChildren(surface);
  const styles = [addStyles(root, css), screen.styleIn(root)];
  dressSurface(page, lifetime.signal);
  followWindow(lobby, lifetime.signal);
  settings.attach?.(page, lifetime.signal);

  const handle = makeHandle(lobby, screen, () => {
    if (lifetime.signal.aborted) return;
    lifetime.abort();
    render(null, menus);
    lobby.close();
    screen.dispose();
    surface.remove();
    for (const sheet of styles) sheet.remove();
  });
  const showMenus = () => lifetime.signal.aborted || render(h(App, { page }), menus);
  if (settings.entrance) {
    void enter(settings.entrance, page, root, lifetime.signal).then(showMenus);
  } else {
    if (settings.classes) lobby.classes();
    else lobby.begin(settings);
    showMenus();
  }
  return handle;
}

function assemble(surface: HTMLElement, root: ShadowRoot, settings: Settings, signal: AbortSignal): Page {
  const { name = "", transport, socket, reload, projector, lagMs = 0, lossPercent = 0 } = settings;
  const server = settings.offline ? undefined : (settings.server ?? undefined);
  const options = openOptions(() => localStorage);
  if (settings.hideCode) options.update({ hideCode: true });
  const names = new KeyNames(() => localStorage, navigator.language);
  const intent = new Intent(new Keymap(new Bindings(() => localStorage), names), options);
  const parts = {
    server,
    projector,
    options,
    intent,
    seats: openSeats(server),
    screen: new Screen(options, settings.quality ?? options.value.quality),
    focus: new Focus(root.host, surface, new Pointer(surface, root, signal), intent, signal),
    lab: new Lab({ lagMs, lossPercent }),
  };
  const lobby = new Lobby({ ...parts, name, transport, socket, reload });
  const playing = () => lobby.session?.state.value.module !== undefined;
  const gesture = () => playing() && parts.screen.resumeSound();
  const coach = new Coach({ ...parts, hud: parts.screen.hud.state, learnt: new Learnt(getLocalStorage) });
  // Escape and the touch bar open these without passing the router.
  parts.focus.state.watch(({ mode, scoreboard, emotes }) =>
    coach.used(emotes ? "emotes" : scoreboard ? "scoreboard" : mode),
  );
  const used = (action: string) => coach.used(action);
  const talk = (action: string) => lobby.session?.talk.send(action);
  const anyPress = (control: string) => lobby.session?.replays.press(control, performance.now());
  const devices = readDevices(root, { ...parts, playing, gesture, anyPress, used, talk }, signal);
  return { ...parts, lobby, coach, ...devices };
}

function openSeats(server = ""): Record<Reach, Seats> {
  const getSessionStorage = () => sessionStorage;
  const tab = new TabSeats(getSessionStorage);
  return {
    server: new Seats({ server: server.replace(/\/?$/, "/"), storage: getLocalStorage, tab }),
    browser: new Seats({ server: "offline", storage: getLocalStorage, tab }),
    socket: new Seats({ server: "socket", storage: getSessionStorage, tab, untrusted: true }),
  };
}

function followWindow(lobby: Lobby, signal: AbortSignal): void {
  const wakeLock = new WakeLock(signal);
  lobby.state.watch(({ place }) => wakeLock.want(place.at === "room"));
  window.addEventListener("online", () => lobby.session?.uplink.networkChanged(), { signal });
  window.addEventListener("pagehide", () => lobby.occupy(false), { signal });
  window.addEventListener("pageshow", () => lobby.occupy(true), { signal });
}
