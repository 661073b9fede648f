// Python's memory with every game already imported. A worker makes it after the first visit, and later
// starts restore it. A mark stands in storage for as long as a restored Python is unproven. One that fails,
// or kills the tab, leaves the mark behind, and this browser then starts plainly until it or Pyodide changes.

import { SITE } from "./downloads.js";
import { bytesOf } from "./packs.js";

export const PACKAGES = ["core", ...Object.keys(BUILD.games)];
const MARK = "lusoria-restoring";
const THIS_PAIR = `${BUILD.runtime} ${navigator.userAgent}`;
const ADDRESS = `${SITE}app-${BUILD.version}/snapshot`;
const CACHE = `lusoria ${SITE} ${BUILD.version}`;
const KEPT = "Lusoria-Pages";
let isMarkOurs = false;

function isAllowed() {
  try {
    return "caches" in globalThis && (isMarkOurs || localStorage.getItem(MARK) !== THIS_PAIR);
  } catch {
    return false;
  }
}

function mark() {
  try {
    localStorage.setItem(MARK, THIS_PAIR);
    isMarkOurs = true;
  } catch {
    isMarkOurs = false;
  }
  return isMarkOurs;
}

const find = () => caches.match(ADDRESS, { cacheName: CACHE }).catch(() => undefined);

/**
 * The snapshot, if there is one and it may be used. Follow with `proven` or `giveUp`.
 * @returns {Promise<{reading: Promise<import("./memory.js").Snapshot>} | null>}
 */
export async function take() {
  const response = isAllowed() && (await find());
  if (!response || !mark()) return null;
  const kept = response.headers.get(KEPT) ?? "";
  return { reading: bytesOf(response).then((bytes) => ({ bytes, kept })) };
}

/** Also for an end that is no fault of the snapshot's, such as a failed download or the player's leaving. */
export function proven() {
  if (isMarkOurs) localStorage.removeItem(MARK);
  isMarkOurs = false;
}

export function giveUp() {
  mark();
  isMarkOurs = false;
}

export const isUnproven = () => isMarkOurs;

export const isWanted = async () => isAllowed() && !(await find());

/** @param {import("./memory.js").Snapshot} snapshot */
export async function keep({ bytes, kept }) {
  const cache = await caches.open(CACHE);
  await cache.put(ADDRESS, new Response(bytes, { headers: { [KEPT]: kept } }));
}

addEventListener("pagehide", proven);
