// Screens as they were last drawn, to show while Python starts. One of the player's games is shown only if it
// is stored just as it was then, so a game that has since been paused or played on in another tab never is.

import * as inbox from "../inbox.js";
import * as storage from "../storage.js";

/**
 * @typedef {object} Drawing
 * @property {string} name Of the screen.
 * @property {string} fragment
 * @property {string} key Of the player's own game, or "".
 * @property {string} [saved] What that key held.
 * @property {string} markup
 */

const FRONT = "front";
const MOST_CHARACTERS = 400_000;
const root = document.documentElement;

// A link that is only looked at leaves nothing behind once its tab has gone.
/** @param {boolean} lasting */
const store = (lasting) => (lasting ? localStorage : sessionStorage);

/**
 * @param {boolean} lasting
 * @returns {Drawing[]}
 */
function read(lasting) {
  try {
    const { version, drawings } = JSON.parse(store(lasting).getItem(storage.SPARE_KEY) ?? "");
    return version === BUILD.version ? drawings : [];
  } catch {
    return [];
  }
}

/**
 * @param {boolean} lasting
 * @param {Drawing[]} newestFirst
 */
function write(lasting, newestFirst) {
  let room = MOST_CHARACTERS;
  const drawings = newestFirst.filter(({ markup, fragment }) => {
    const size = markup.length + 2 * fragment.length;
    if (size > room) return false;
    room -= size;
    return true;
  });
  try {
    store(lasting).removeItem(storage.SPARE_KEY);
    if (drawings.length)
      store(lasting).setItem(storage.SPARE_KEY, JSON.stringify({ version: BUILD.version, drawings }));
  } catch {
    // The start then shows how to play instead.
  }
}

/** @param {Drawing} drawing */
const isCurrent = ({ key, saved }) => !key || storage.get(key) === saved;

/** @param {string} place As address.js has it, just after a save. */
export function keepGame(place) {
  const [fragment, key] = place.split(" ");
  const name = root.dataset.screen ?? "";
  const markup = document.getElementById("game")?.outerHTML;
  if (!markup || !Object.hasOwn(BUILD.games, name)) return;
  const drawing = { name, fragment, key, markup, saved: key ? storage.get(key) : undefined };
  const others = key ? read(true).filter((other) => other.key !== key && isCurrent(other)) : [];
  write(Boolean(key), [drawing, ...others]);
}

/**
 * @param {string} fragment
 * @param {string} key
 */
export function findGame(fragment, key) {
  const own = read(true).find((each) => each.key && (key ? each.key === key : each.fragment === fragment));
  const found = own ?? (key ? undefined : read(false).find((each) => each.fragment === fragment));
  return found && isCurrent(found) ? found : undefined;
}

/** The front page's unfinished games, less any whose link has changed since. */
export function resumeList() {
  const list = document.createElement("template");
  list.innerHTML = read(true).find(({ name }) => name === FRONT)?.markup ?? "";
  for (const row of list.content.querySelectorAll("[data-saved-game]")) {
    const key = row.querySelector("[data-value]")?.getAttribute("data-value");
    if (storage.fields(key).link !== row.querySelector("a")?.getAttribute("href")) row.remove();
  }
  return list.innerHTML;
}

export function keepAll() {
  if (!("ready" in root.dataset)) return;
  keepGame(inbox.call(["save"]) ?? "");
  const markup = inbox.call(["resumes"]);
  const games = read(true).filter(({ name }) => name !== FRONT);
  write(true, markup ? [{ name: FRONT, fragment: "", key: "", markup }, ...games] : games);
}
