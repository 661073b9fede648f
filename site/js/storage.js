// Text by key. Where storage is full or blocked, what cannot be stored lasts as long as the tab.

import { say } from "./notices.js";

const PREFIX = "lusoria/";
const unstored = new Map();
let warned = false;

export function get(key) {
  if (unstored.has(key)) return unstored.get(key);
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function put(key, text) {
  try {
    if (text === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
    if (warned || text === undefined) return;
    warned = true;
    say("This browser's storage is full or blocked. The address still holds your game.", true);
  }
}

export function names() {
  let stored = [];
  try {
    stored = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    // Blocked: only this tab's keys are known.
  }
  const keys = [...stored.map((key) => key.slice(PREFIX.length)), ...unstored.keys()];
  return JSON.stringify([...new Set(keys)]);
}
