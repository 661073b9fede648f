// Refusals, passing remarks and announcements.

const byId = (id) => document.getElementById(id);
const REFUSAL_MS = 15000;
const REMARK_MS = 2500;
let refusalTimer, remarkTimer;

/** Everything outside a modal dialog is inert, so the notices go wherever the player is. */
export function placeNotices() {
  const host = document.querySelector("dialog[open]") ?? document.body;
  if (byId("notices").parentNode !== host) host.append(byId("notices"));
}

export function refuse(reason) {
  byId("refusal").textContent = reason;
  clearTimeout(refusalTimer);
  refusalTimer = setTimeout(clearRefusal, REFUSAL_MS);
}

export function clearRefusal() {
  byId("refusal")?.replaceChildren();
}

export function say(text, shown) {
  // A new node is announced even when its words repeat the last.
  byId("announcer").replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
  if (!shown) return;
  byId("remark").textContent = text;
  clearTimeout(remarkTimer);
  remarkTimer = setTimeout(() => byId("remark").replaceChildren(), REMARK_MS);
}
