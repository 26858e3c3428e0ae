/** The page of `make dev`: two players in one room. It reloads into their seats after each build. */

const byId = (id) => document.getElementById(id);
/** The address holds the room, the game and the sliders, so that they outlast a reload. */
const settings = new URLSearchParams(location.search);
let shownBuild = "";
let views = [];
/** The error of the build or the server, which goes before one of the page. */
let reported = "";

function remember(name, value) {
  settings.set(name, value);
  history.replaceState(null, "", `?${settings}`);
}

function showError(text) {
  byId("error").textContent = text;
  byId("error").hidden = !text;
}

function startAfresh() {
  remember("room", "");
  location.reload();
}

/** The room of before the reload, unless it has ended. */
async function findRoom(game) {
  const known = settings.get("room");
  if (known && (await fetch(`/api/rooms/${encodeURIComponent(known)}`)).ok) return known;
  for (;;) {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch("/api/rooms", { method: "POST", headers, body: JSON.stringify({ game }) });
    if (response.ok) return (await response.json()).code;
    if (response.status < 502) throw new Error(await response.text());
    // The server's host node registers a moment after the server starts.
    await new Promise((resume) => setTimeout(resume, 100));
  }
}

function addPlayer(mountPlayer, number, room) {
  const section = byId("player").content.firstElementChild.cloneNode(true);
  const name = `Player ${number}`;
  byId("players").append(section);
  section.querySelector("b").textContent = name;
  section.addEventListener("focusin", () => remember("focus", number));
  const player = mountPlayer(section.querySelector(".game"), { room, name, quality: settings.get("quality") });
  const { lagMs, lossPercent } = section.querySelector("form").elements;
  for (const slider of [lagMs, lossPercent]) {
    slider.value = settings.get(slider.name + number) ?? 0;
    slider.oninput = () => {
      remember(slider.name + number, slider.value);
      slider.nextElementSibling.value = slider.value + slider.dataset.unit;
      player.impair(lagMs.valueAsNumber, lossPercent.valueAsNumber);
    };
    slider.oninput();
  }
  return player;
}

async function play() {
  const { games, mountPlayer } = await import("/dev.js");
  const choice = byId("game");
  choice.append(...games.map((game) => new Option(game, game, false, game === settings.get("game"))));
  choice.hidden = games.length < 2;
  choice.onchange = () => {
    remember("game", choice.value);
    startAfresh();
  };
  const room = await findRoom(choice.value);
  remember("room", room);
  views = [1, 2].map((number) => addPlayer(mountPlayer, number, room));
  (views[settings.get("focus") - 1] ?? views[0]).focus();
  window.players = views.map(({ handle }) => handle);
}

const events = new EventSource("status");
events.onerror = () => {
  byId("state").textContent = "make dev has stopped";
};
events.onmessage = ({ data }) => {
  const { building, build, error } = JSON.parse(data);
  const atRest = error ? "Mend the error, and save" : "Click a player to take the keys. Save a file to rebuild.";
  byId("state").textContent = building ? "Building…" : atRest;
  reported = error;
  showError(error);
  if (build === shownBuild) {
    for (const view of views) view.rest(building);
    return;
  }
  if (shownBuild) return location.reload();
  shownBuild = build;
  void play();
};
byId("fresh").onclick = startAfresh;
addEventListener("error", ({ message }) => showError(reported || message));
addEventListener("unhandledrejection", ({ reason }) => showError(reported || String(reason)));
