// Keeps the address bar in step with the game. Browsers drop or refuse bursts of history writes,
// so there is at most one in each interval, and always one after the last change.

import * as inbox from "./inbox.js";

const INTERVAL_MS = 350;
// Writing a long game's link may take at most this share of the page's time.
const TIME_SHARE = 0.1;
// The browser's own process works on a new address too, out of sight of our clock.
const BROWSER_MS_A_CHARACTER = 0.002;
const LONGEST_INTERVAL_MS = 5000;
const LEFT_KEY = "lusoria/left/";

let known = location.href;
let entry = history.state?.entry ?? newEntry();
let timer = null;
let earliest = 0;

function newEntry() {
  return Math.random().toString(36).slice(2);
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
  if (address === location.href && history.state?.entry === entry) return;
  try {
    history.replaceState({ entry }, "", address);
    known = location.href;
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

// A history entry cannot be written once it is being left, so its last state waits here.
function leave() {
  cancelWrite();
  const latest = inbox.call(["save"]);
  const written = new URL(known).hash;
  try {
    if (latest && latest !== written) {
      sessionStorage.setItem(LEFT_KEY + entry, JSON.stringify([written, latest]));
    }
  } catch {
    // Without storage, the last third of a second is lost.
  }
}

/** The message that tells Python where the page now is. */
export function arrival() {
  known = location.href;
  entry = history.state?.entry ?? newEntry();
  let fragment = location.hash;
  try {
    const [written, latest] = JSON.parse(sessionStorage.getItem(LEFT_KEY + entry)) ?? [];
    sessionStorage.removeItem(LEFT_KEY + entry);
    if (written === fragment) fragment = latest;
  } catch {
    // The address alone will do.
  }
  return ["address", location.search, fragment];
}

export function watch(onEarlyChange) {
  const follow = () => {
    const sameEntry = (history.state?.entry ?? entry) === entry;
    if (location.href === known && sameEntry) return;
    if (!inbox.isConnected()) return onEarlyChange();
    leave();
    inbox.post(arrival());
  };
  addEventListener("popstate", follow);
  addEventListener("hashchange", follow);
  addEventListener("pagehide", leave);
  addEventListener("lusoria:ready", changed);
  document.addEventListener("visibilitychange", () => document.hidden && timer && write());
}
