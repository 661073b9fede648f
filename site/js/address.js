// Keeps the address bar in step with the game. Browsers drop or refuse bursts of history writes,
// so it is written at most once in each interval, and always after the last change.

import * as inbox from "./inbox.js";
import { keepGame } from "./start/drawings.js";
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
let cameFrom = null;
let parked = null;
let written = null;
let lastChangeReplaced = false;
// A write after the page has been left would forget the place that was kept for a reload.
let isLeft = false;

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
  if (isLeft || location.href !== known || !("ready" in document.documentElement.dataset)) return;
  const began = performance.now();
  const place = inbox.call(["save"]);
  if (parked !== null && place !== parked) push(place);
  if (parked === null) replace(place);
  const now = performance.now();
  const cost = now - began + known.length * BROWSER_MS_A_CHARACTER;
  earliest = now + Math.max(INTERVAL_MS, Math.min(cost / TIME_SHARE, LONGEST_INTERVAL_MS));
}

// A place is a fragment, a space, and the key of the player's own game if it is one.
function replace(place) {
  if (place === undefined) return;
  const [fragment, key] = place.split(" ");
  const address = new URL(location.pathname + fragment, location.href).href;
  try {
    if (address !== location.href || history.state?.entry !== entry || history.state.key !== key) {
      unwritten.noteAddress();
      history.replaceState({ entry, key }, "", address);
    }
    known = location.href;
    written = place;
    unwritten.forget(entry);
  } catch {
    timer ??= setTimeout(write, 1000);
  }
}

/** Leave `place` behind for Back, and begin a new entry. */
export function push(place) {
  if (parked === null) replace(place);
  parked = null;
  try {
    const next = newEntry();
    history.pushState({ entry: next }, "");
    entry = next;
  } catch {
    // The next game takes this entry over; the one that was left is still saved.
  }
}

/** The address was refused: step back to the entry that it came from, and leave that one's twin here. */
export function retreat() {
  if (!cameFrom) return changed();
  entry = cameFrom.entry;
  replace(inbox.call(["save"]));
  if (cameFrom.byPush) history.back();
  cameFrom = null;
}

/** The address is good but cannot be shown, so it stays until the screen moves on from `place`. */
export function park(place) {
  parked = place;
}

function leave({ mayReload }) {
  cancelWrite();
  if (mayReload) unwritten.notePageLeft(entry);
  if (arriving) return;
  const latest = inbox.call(["save"]);
  if (!mayReload && latest) keepGame(latest);
  // A reload opens the address as it was when the reload began, whatever has been written since.
  if (parked === null && (mayReload || latest !== written)) unwritten.keep(entry, latest);
}

/** The message that tells Python where the page now is. */
export function arrival() {
  known = location.href;
  entry = history.state?.entry ?? named(newEntry());
  arriving = true;
  parked = written = null;
  const [fragment, key] = unwritten.kept(entry)?.split(" ") ?? [location.hash, history.state?.key];
  return ["address", location.search, fragment, key ?? ""];
}

export function watch(onEarlyChange) {
  const follow = () => {
    const sameEntry = (history.state?.entry ?? entry) === entry;
    if (location.href === known && sameEntry) return;
    // Between twins nothing changes but the address, which may have fallen behind.
    if (history.state?.entry === entry && !arriving) {
      known = location.href;
      return changed();
    }
    cameFrom = history.state?.entry ? null : { entry, byPush: !lastChangeReplaced };
    if (!inbox.isConnected()) return onEarlyChange();
    leave({ mayReload: false });
    inbox.post(arrival());
  };
  window.navigation?.addEventListener("navigate", (event) => (lastChangeReplaced = event.navigationType === "replace"));
  addEventListener("popstate", follow);
  addEventListener("hashchange", follow);
  addEventListener("pagehide", () => {
    leave({ mayReload: true });
    isLeft = true;
  });
  addEventListener("pageshow", () => (isLeft = false));
  addEventListener("pageshow", ({ persisted }) => persisted && history.state?.key && inbox.post(arrival()));
  addEventListener("lusoria:ready", () => {
    arriving = false;
    changed();
  });
  document.addEventListener("visibilitychange", () => document.hidden && timer && write());
}
