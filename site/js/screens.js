// Swaps whole screens, and shows the pre-rendered ones until Python is up.

import { morph } from "./dom.js";
import { ensureTabStop } from "./grid.js";
import { takeKeys } from "./keys.js";
import { closeSheet } from "./panel.js";
import { findGame, resumeList } from "./start/drawings.js";
import * as storage from "./storage.js";
import { follow, restoreZoom } from "./viewport.js";

const SITE_NAME = document.title;
const byId = (id) => document.getElementById(id);
const root = document.documentElement;
let front = null;

export function nameInAddress() {
  const word = /^#([a-z]+)/.exec(location.hash)?.[1];
  return Object.keys(BUILD.games).find((game) => BUILD.games[game].includes(word)) ?? word;
}

/** Before the body exists: keep the front page from flashing up on the way to a game. */
export function hideFrontIfBypassed() {
  root.dataset.screen = location.hash.length > 1 ? "loading" : "front";
  if (root.dataset.screen === "front") root.toggleAttribute("data-resumes", storage.hasUnfinished());
}

function rememberFront() {
  front ??= { bar: byId("bar").innerHTML, screen: byId("screen").innerHTML };
}

export function show(name, title, bar, screen) {
  rememberFront();
  const changes = root.dataset.screen !== name;
  root.dataset.screen = name;
  document.title = title ? `${title} · ${SITE_NAME}` : SITE_NAME;
  takeKeys([]);
  morph("bar", bar);
  const cell = document.activeElement?.dataset.cell;
  closeSheet();
  byId("screen").innerHTML = screen;
  const stage = byId("stage");
  root.toggleAttribute("data-table", Boolean(stage && byId("game")));
  if (stage) restoreZoom(stage);
  if (changes || "started" in root.dataset) scrollTo(0, 0);
  if (cell && stage && !changes) queueMicrotask(() => ensureTabStop(stage, cell).focus({ preventScroll: true }));
  else if (document.activeElement === document.body && "started" in root.dataset) byId("screen").focus({ preventScroll: true });
}

export function showFront() {
  rememberFront();
  root.toggleAttribute("data-resumes", storage.hasUnfinished());
  if (root.dataset.screen !== "front") show("front", "", front.bar, front.screen);
}

/** A kept drawing, less whatever was moving or open over it. */
function atRest(markup) {
  const kept = Object.assign(document.createElement("template"), { innerHTML: markup });
  for (const passing of kept.content.querySelectorAll("#sheet, .shower")) passing.remove();
  for (const part of kept.content.querySelectorAll("[data-changed]")) delete part.dataset.changed;
  return kept.innerHTML;
}

/** Taken from the front page, so that it is downloaded once. */
function emblemOf(name) {
  const page = Object.assign(document.createElement("template"), { innerHTML: front.screen });
  return page.content.querySelector(`[href="#${name}"] .emblem > svg`);
}

export function showPrerendered([, , fragment, key]) {
  if (location.hash.length <= 1) {
    showFront();
    byId("resume").innerHTML = resumeList();
    return;
  }
  const drawn = findGame(fragment, key);
  const name = drawn?.name ?? nameInAddress();
  const template = name && byId(`first-${name}`);
  if (!template) return show("loading", "", byId("bar").innerHTML, "");
  const [bar, waiting, fresh] = [...template.content.children].map((part) => part.innerHTML);
  const isDefault = !drawn && fresh && location.hash === `#${name}` && storage.get(`${name}/setup`) === undefined;
  show(name, template.dataset.title, bar, isDefault ? fresh : drawn ? atRest(drawn.markup) : waiting);
  document.querySelector(".waiting .emblem")?.append(emblemOf(name));
  // A tap there could mean something else by the time that it is played: flag mode is not kept.
  if (drawn) {
    byId("game").inert = true;
    follow(byId("stage"));
  }
  if (!isDefault) return;
  takeKeys(JSON.parse(template.dataset.keys));
  ensureTabStop(byId("stage"));
}
