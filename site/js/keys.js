// The keyboard: the page's own keys, undo and redo, and moving about a grid.

import { moveFocus } from "./grid.js";
import { post } from "./inbox.js";
import { clearRefusal } from "./notices.js";
import { zoomByButton } from "./viewport.js";

const TYPING = "input:not([type=checkbox], [type=radio], [type=range]), textarea, select, [contenteditable]";
const USES_ARROWS = "[type=radio], [type=range]";
const ZOOMS = { "+": "in", "=": "in", "-": "out", 0: "fit" };
let taken = new Set();

export function takeKeys(keys) {
  taken = new Set(keys);
}

function meaning(event) {
  const { target, shiftKey } = event;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const cell = target.closest("[data-cell]")?.dataset.cell;
  const activates = key === "Enter" || key === " ";
  if (event.ctrlKey || event.metaKey) {
    if ((key !== "z" && key !== "y") || !document.getElementById("replay")) return null;
    return ["act", key === "z" && !shiftKey ? "replay:undo" : "replay:redo"];
  }
  if (key.length > 1 && key !== "Escape" && target.matches(USES_ARROWS)) return null;
  if (activates && !cell && target.matches("button, a, input, summary")) return null;
  if (taken.has(key)) return ["key", key, cell ?? "", shiftKey];
  return activates && cell ? ["gesture", "tap", cell, "", shiftKey] : null;
}

export function watchKeys() {
  addEventListener("keydown", (event) => {
    const { target } = event;
    if (!event.key || event.altKey || event.defaultPrevented || !(target instanceof Element)) return;
    if (event.key === "Escape") clearRefusal();
    if (target.closest(TYPING) || document.querySelector("dialog[open]")) return;
    const message = meaning(event);
    if (!message && event.key in ZOOMS && !event.ctrlKey && !event.metaKey && document.getElementById("game")) {
      return zoomByButton(ZOOMS[event.key]);
    }
    const isIdle = event.key.startsWith("Arrow") && target.matches("body, #screen");
    const cell = isIdle ? document.querySelector('[role=grid] [tabindex="0"]') : target.closest("[data-cell]");
    if (!message && !(cell && moveFocus(cell, event.key))) return;
    event.preventDefault();
    if (!message) return;
    clearRefusal();
    post(message);
  });
}
