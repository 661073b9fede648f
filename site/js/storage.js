// Text by key. Where storage is full or blocked, what cannot be stored lasts as long as the tab.

const PREFIX = "lusoria/";
// What is kept here gives way to anything else.
export const SPARE_KEY = "lusoria-drawn";
// And so, after it, does what was deleted longest ago. The time is in its key.
const BIN = "bin/";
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
    const deleted = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + BIN));
    const spare = localStorage.getItem(SPARE_KEY) === null ? deleted.sort()[0] : SPARE_KEY;
    if (spare) localStorage.removeItem(spare);
    return Boolean(spare);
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
  if (written) for (const late of waiting()) if (!write(...late)) break;
  return written;
}

const waiting = () => [...unstored].filter(([key]) => !key.startsWith(BIN));
export const isBehind = () => waiting().length > 0;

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

/** The key of each game's latest line, if that is unfinished, latest first. */
function unfinishedKeys(prefix) {
  const lines = keys(prefix).sort().reverse().map((key) => [key, fields(key)]).filter(([, line]) => line.link);
  lines.sort(([, a], [, b]) => (Number(b.time) || 0) - (Number(a.time) || 0));
  const latest = new Map();
  for (const line of lines) if (!latest.has(line[0].split("-")[0])) latest.set(line[0].split("-")[0], line);
  return [...latest.values()].filter(([, line]) => line.finished === false).map(([key]) => key);
}

export const unfinished = (prefix, most) => JSON.stringify(unfinishedKeys(prefix).slice(0, most));

export const hasUnfinished = () => keys("saved/").length > 0 || unfinishedKeys("games/").length > 0;

// Once only, since Firefox puts the question to the player. Safari erases in spite of it.
export function persist() {
  if (get("asked-to-persist") || !write("asked-to-persist", "yes")) return "";
  navigator.storage?.persist?.().catch(() => {});
  const isSafari = /Safari/.test(navigator.userAgent) && !/Chrom|Android/.test(navigator.userAgent);
  return isSafari && !navigator.standalone ? "erases" : "";
}
