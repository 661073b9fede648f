// The clipboard, the system's share sheet and downloads.

import { refuse, say } from "./notices.js";
import { isRefusal } from "./picture.js";

export * as picture from "./picture.js";

export const hasSheet = "share" in navigator;

export async function copy(text, told = "Copied.") {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyBySelection(text)) {
      refuse("The browser would not copy that. Select it and copy it yourself.");
      return false;
    }
  }
  say(told, true);
  return true;
}

// Pages served over plain HTTP on a local network have no clipboard interface.
function copyBySelection(text) {
  const focused = document.activeElement;
  const box = Object.assign(document.createElement("textarea"), { value: text, className: "unseen" });
  document.getElementById("notices").append(box);
  box.select();
  const copied = document.execCommand("copy");
  box.remove();
  focused?.focus();
  return copied;
}

// False if it went nowhere.
export async function send(url) {
  try {
    await navigator.share({ title: document.title, url });
    return true;
  } catch (error) {
    if (isRefusal(error)) refuse("The share sheet did not open. Copy the link instead.");
    return false;
  }
}

// By the share sheet, or by copying where there is none or it will not open. False if it went nowhere.
export async function passOn(url, bySheet) {
  try {
    if (bySheet && hasSheet) return await navigator.share({ title: document.title, url }).then(() => true);
  } catch (error) {
    if (!isRefusal(error)) return false;
  }
  return copy(url, "Link copied. Paste it to your friend.");
}

export function download(filename, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
