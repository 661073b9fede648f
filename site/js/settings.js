// The player's settings, on the page before its first paint. shell/settings.py has the dialog that writes them.

import * as storage from "./storage.js";

const DEFAULTS = { theme: "system", look: "stone", sound: false, vibration: true, press: 380, clock: true };
const root = document.documentElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

export const settings = { ...DEFAULTS };

export function apply() {
  const stored = storage.fields("settings");
  for (const [name, usual] of Object.entries(DEFAULTS)) {
    Object.assign(settings, { [name]: typeof stored[name] === typeof usual ? stored[name] : usual });
  }
  const isDark = settings.theme === "dark" || (settings.theme !== "light" && prefersDark.matches);
  root.dataset.theme = isDark ? "dark" : "light";
  root.dataset.look = settings.look;
  root.dataset.clock = settings.clock ? "shown" : "hidden";
  root.style.colorScheme = root.dataset.theme;
  root.style.setProperty("--press", `${settings.press}ms`);
  requestAnimationFrame(tintBrowser);
}

function tintBrowser() {
  if (!document.body) return;
  const ground = getComputedStyle(document.body).backgroundColor;
  for (const meta of document.querySelectorAll("meta[name=theme-color]")) meta.setAttribute("content", ground);
}

export function watchSettings() {
  apply();
  prefersDark.addEventListener("change", apply);
  addEventListener("load", tintBrowser);
  window.addEventListener("pageshow", ({ persisted }) => persisted && apply());
  window.addEventListener("storage", ({ key }) => (key === null || key.endsWith("/settings")) && apply());
}
