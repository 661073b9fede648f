// Text by key. Where storage is full or blocked, what cannot be stored lasts as long as the tab.

const PREFIX = "lusoria/";
// What is kept here gives way to anything else.
export const SPARE_KEY = "lusoria-drawn";
const unstored = new Map();

export function get(key) {
  if (unstored.has(key)) return unstored.get(key);
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

function makeRoom() {
  try {
    if (localStorage.getItem(SPARE_KEY) === null) return false;
    localStorage.removeItem(SPARE_KEY);
    return true;
  } catch {
    return false;
  }
}

function write(key, text) {
  try {
    if (text === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    unstored.delete(key);
    return true;
  } catch {
    if (makeRoom()) return write(key, text);
    if (text === undefined) unstored.delete(key);
    else unstored.set(key, text);
    return text === undefined;
  }
}

export function put(key, text) {
  const written = write(key, text);
  if (written) for (const waiting of [...unstored]) if (!write(...waiting)) break;
  return written;
}

export const isBehind = () => unstored.size > 0;

function keys(prefix) {
  let stored = [];
  try {
    stored = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + prefix));
  } catch {
    // Blocked: only this tab's keys are known.
  }
  const own = [...unstored.keys()].filter((key) => key.startsWith(prefix));
  return [...new Set([...stored.map((key) => key.slice(PREFIX.length)), ...own])];
}

export const names = (prefix) => JSON.stringify(keys(prefix));

/** The JSON object that Python stored under `key`, or an empty one. */
export function fields(key) {
  try {
    return JSON.parse(get(key)) ?? {};
  } catch {
    return {};
  }
}

export function unfinished(prefix, most) {
  const games = keys(prefix).map((key) => [key, fields(key)]).filter(([, game]) => game.finished === false);
  games.sort(([, a], [, b]) => (Number(b.time) || 0) - (Number(a.time) || 0));
  return JSON.stringify(games.slice(0, most).map(([key]) => key));
}

export const hasUnfinished = () =>
  keys("saved/").length > 0 || keys("games/").some((key) => fields(key).finished === false);

// Once only, since Firefox puts the question to the player. Safari erases in spite of it.
export function persist() {
  if (get("asked-to-persist") || !write("asked-to-persist", "yes")) return "";
  navigator.storage?.persist?.().catch(() => {});
  const isSafari = /Safari/.test(navigator.userAgent) && !/Chrom|Android/.test(navigator.userAgent);
  return isSafari && !navigator.standalone ? "erases" : "";
}
