// A history entry cannot be written once it is being left, so its last state waits in the tab's storage.

const KEY = "lusoria/left/";
const LAST_PAGE_KEY = "lusoria/last-page";
const MARKS_KEPT = 50;

const marks = [];

// Links can be megabytes long, and each ends in its checksum.
const markOf = (fragment) => fragment.slice(-32);

function put(key, text) {
  try {
    if (text) sessionStorage.setItem(key, text);
    else sessionStorage.removeItem(key);
  } catch {
    // Without storage, the last third of a second is lost.
  }
}

function get(key) {
  try {
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

export const keep = (entry, fragment) => put(KEY + entry, fragment);
export const forget = (entry) => put(KEY + entry, null);
export const kept = (entry) => get(KEY + entry);

/** Call before each write of the address. */
export function noteAddress() {
  marks.push(markOf(location.hash));
  if (marks.length > MARKS_KEPT) marks.shift();
}

export const notePageLeft = (entry) => put(LAST_PAGE_KEY, [entry, ...marks].join(" "));

/** If the address is written while a reload is under way, Chromium opens the older one, with no state. */
export function entryLostInReload() {
  const [entry, ...olderAddresses] = get(LAST_PAGE_KEY)?.split(" ") ?? [];
  const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload";
  return isReload && olderAddresses.includes(markOf(location.hash)) ? entry : null;
}
