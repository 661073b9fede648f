// embed.html's glue: the part of main.js's that lusoria/browser/embed.py calls.

import * as dom from "./dom.js";
import * as inbox from "./inbox.js";
import * as loader from "./loader.js";
import * as notices from "./notices.js";
import { watchSettings } from "./settings.js";
import { watchZoom } from "./viewport.js";

// A frame stores nothing. Everything that would store already copes with a browser that forbids it.
Object.defineProperty(window, "localStorage", {
  get() {
    throw new DOMException("An embedded game has no storage.", "SecurityError");
  },
});

const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

window.lusoria = {
  dom,
  inbox,
  notices,
  /** @param {string} names */
  install: (names) => loader.install(JSON.parse(names)),
  /** @param {unknown} python */
  connect: (python) => parsed.then(() => inbox.connect(python, ["address", "", location.hash, ""])),
};

/** @param {Event} event */
function steer({ type, target }) {
  const control = target instanceof Element && target.closest(`#replay ${type === "click" ? "button" : "input"}`);
  if (!control || control.ariaDisabled === "true") return;
  inbox.post(["act", control.getAttribute("data-act"), control instanceof HTMLInputElement ? control.value : "", {}]);
}

watchSettings();
window.lusoria.starting = loader.load(location.hash.slice(1).split("/")[0], "embed");
addEventListener("click", steer);
addEventListener("input", steer);
addEventListener("hashchange", () => location.reload());
addEventListener("lusoria:ready", () => document.documentElement.toggleAttribute("data-started", true));
parsed.then(() => {
  document.getElementById("full-site")?.setAttribute("href", loader.SITE + location.hash);
  watchZoom(document.body);
});
