// The page's glue. It knows no rule of any game: Python finds it as `window.lusoria`.
// `BUILD` is filled in by tooling/site.py.

import * as address from "./address.js";
import { watchControls } from "./controls.js";
import { cue } from "./cues.js";
import * as dom from "./dom.js";
import { watchGestures } from "./gestures.js";
import * as inbox from "./inbox.js";
import * as jobs from "./jobs.js";
import { watchKeys } from "./keys.js";
import * as loader from "./loader.js";
import * as notices from "./notices.js";
import { goOffline } from "./offline.js";
import * as screens from "./screens.js";
import { apply as applySettings, watchSettings } from "./settings.js";
import * as sharing from "./sharing.js";
import { fetchBytes, importScript } from "./start/downloads.js";
import * as drawings from "./start/drawings.js";
import { sandboxParts } from "./start/parts.js";
import * as storage from "./storage.js";
import { watchZoom } from "./viewport.js";

const upright = matchMedia("(orientation: portrait)");
const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
}

window.lusoria = {
  address, dom, inbox, jobs, notices, screens, sharing, storage,
  python: () => loader.pyodide,
  surroundings: () => JSON.stringify([today(), upright.matches, loader.SITE]),
  applySettings, cue, fetchBytes, importScript, sandboxParts,
  install: (names) => loader.install(JSON.parse(names)),
  connect: (python) => parsed.then(() => inbox.connect(python, address.arrival())),
};

watchSettings();
screens.hideFrontIfBypassed();
window.lusoria.starting = loader.load(screens.nameInAddress());

parsed.then(() => {
  screens.showPrerendered(address.arrival());
  const screen = document.getElementById("screen");
  watchGestures(screen);
  watchZoom(screen);
  watchKeys();
  watchControls();
  document.addEventListener("visibilitychange", () => {
    inbox.post(["hidden", document.hidden]);
    if (!document.hidden) inbox.post(["stored"]);
  });
  addEventListener("storage", ({ key }) => !document.hidden && key?.includes("/games/") && inbox.post(["stored"]));
  address.watch(() => {
    inbox.discardWaiting();
    screens.showPrerendered(address.arrival());
  });
  addEventListener("pagehide", drawings.keepAll);
  document.addEventListener("visibilitychange", () => document.hidden && drawings.keepAll());
  upright.addEventListener("change", () => inbox.post(["turned", upright.matches]));
  addEventListener("lusoria:ready", () => {
    document.documentElement.dataset.started = "";
    setTimeout(goOffline, 300);
  }, { once: true });
});
