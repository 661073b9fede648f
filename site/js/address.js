// Keeps the address bar in step with the game. Browsers drop or refuse bursts of history writes,
// so it is written at most once in each interval, and always after the last change.

import * as inbox from "./inbox.js";
import * as unwritten from "./unwritten.js";

const INTERVAL_MS = 350;
// Writing a long game's link may take at most this share of the page's time.
const TIME_SHARE = 0.1;
// The browser's own process works on a new address too, out of sight of our clock.
const BROWSER_MS_A_CHARACTER = 0.002;
const LONGEST_INTERVAL_MS = 5000;

let known = location.href;
let entry = history.state?.entry ?? named(unwritten.entryLostInReload() ?? newEntry());
// From a change of address until its screen is up, Python still holds the screen that was left.
let arriving = true;
let timer = null;
let earliest = 0;

function newEntry() {
  return Math.random().toString(36).slice(2);
}

/** Give the current history entry its id at once, since it may be left before its first write. */
function named(id) {
  try {
    history.replaceState({ entry: id }, "");
  } catch {
    // The next write names it.
  }
  return id;
}

export function changed() {
  timer ??= setTimeout(write, Math.max(0, earliest - performance.now()));
}

function cancelWrite() {
  clearTimeout(timer);
  timer = null;
}

export function write() {
  cancelWrite();
  if (location.href !== known || !("ready" in document.documentElement.dataset)) return;
  const began = performance.now();
  replace(inbox.call(["save"]));
  const now = performance.now();
  const cost = now - began + known.length * BROWSER_MS_A_CHARACTER;
  earliest = now + Math.max(INTERVAL_MS, Math.min(cost / TIME_SHARE, LONGEST_INTERVAL_MS));
}

function replace(fragment) {
  if (fragment === undefined) return;
  const address = new URL(location.pathname + fragment, location.href).href;
  try {
    if (address !== location.href || history.state?.entry !== entry) {
      unwritten.noteAddress();
      history.replaceState({ entry }, "", address);
    }
    known = location.href;
    unwritten.forget(entry);
  } catch {
    timer ??= setTimeout(write, 1000);
  }
}

/** Leave `fragment` behind for Back, and begin a new entry. */
export function push(fragment) {
  replace(fragment);
  try {
    const next = newEntry();
    history.pushState({ entry: next }, "");
    entry = next;
  } catch {
    // The next game takes this entry over; the one that was left is still saved.
  }
}

function leave({ mayReload }) {
  cancelWrite();
  if (mayReload) unwritten.notePageLeft(entry);
  if (arriving) return;
  const latest = inbox.call(["save"]);
  // A reload opens the address as it was when the reload began, whatever has been written since.
  if (mayReload || latest !== new URL(known).hash) unwritten.keep(entry, latest);
  else unwritten.forget(entry);
}

/** The message that tells Python where the page now is. */
export function arrival() {
  known = location.href;
  entry = history.state?.entry ?? named(newEntry());
  arriving = true;
  return ["address", location.search, unwritten.kept(entry) ?? location.hash];
}

export function watch(onEarlyChange) {
  const follow = () => {
    const sameEntry = (history.state?.entry ?? entry) === entry;
    if (location.href === known && sameEntry) return;
    if (!inbox.isConnected()) return onEarlyChange();
    leave({ mayReload: false });
    inbox.post(arrival());
  };
  addEventListener("popstate", follow);
  addEventListener("hashchange", follow);
  addEventListener("pagehide", () => leave({ mayReload: true }));
  addEventListener("lusoria:ready", () => {
    arriving = false;
    changed();
  });
  document.addEventListener("visibilitychange", () => document.hidden && timer && write());
}
