// The pages of `lusoria serve`. The server draws them; this fetches them again and sends forms.

import { Idiomorph } from "idiomorph";

const POLL_MS = 500;
const COUNTDOWN_POLL_MS = 150;
const HOST_POLL_MS = 2000;
const PATIENCE_MS = 10_000;
const LOST = "The server is not answering. This page will carry on when it does.";
const main = document.getElementById("live");
const refusal = document.getElementById("refusal");
let shown = null;
const KEY_NAME = "lusoria/host-key";
let hostKey = "";

// The key lasts as long as the tab, or where storage is blocked, the page.
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

function say(sentence) {
  if (refusal.textContent !== sentence) refusal.textContent = sentence;
}

async function ask(address, options) {
  const response = await fetch(address, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => {
    throw new Error(LOST);
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

async function redraw(headers) {
  const response = await ask(location.pathname + location.search, { headers });
  const page = await response.text();
  if (page !== shown) {
    const fresh = new DOMParser().parseFromString(page, "text/html").getElementById("live");
    const callbacks = { beforeNodeMorphed: (old, next) => !old.isEqualNode(next) };
    const ignoreActiveValue = document.activeElement.matches("input");
    Idiomorph.morph(main, fresh.innerHTML, { morphStyle: "innerHTML", ignoreActiveValue, callbacks });
    shown = page;
  }
  if (refusal.textContent === LOST) say("");
}

async function poll() {
  if (!document.hidden) await redraw({ "Lusoria-Poll": "yes" }).then(() => say(""), (error) => say(error.message));
  setTimeout(poll, main.querySelector(".live-countdown") ? COUNTDOWN_POLL_MS : POLL_MS);
}

// A header holds bytes.
const asHost = () => ({ Authorization: `Bearer ${String.fromCharCode(...new TextEncoder().encode(hostKey))}` });

async function pollAsHost() {
  if (!document.hidden && main.querySelector(".live-host")) await redraw(asHost()).catch((error) => say(error.message));
  setTimeout(pollAsHost, HOST_POLL_MS);
}

async function tryRoute(form, fields) {
  const key = fields.get("Authorization");
  const given = [...fields].filter(([name, value]) => value && name !== "Authorization");
  const response = await fetch(`${form.dataset.try}?${new URLSearchParams(given)}`, {
    method: form.dataset.method,
    headers: key ? { Authorization: key } : {},
  });
  const reason = response.headers.get("Resk-Reason");
  const lines = [`${response.status} ${response.statusText}`, await response.text(), reason];
  form.querySelector("output").textContent = lines.filter(Boolean).join("\n");
  for (const other of key ? form.closest(".card").querySelectorAll("[name=Authorization]") : []) other.value = key;
}

async function submit(form) {
  const fields = new URLSearchParams(new FormData(form));
  const { post, unlock } = form.dataset;
  const warning = form.dataset.warning ?? form.querySelector("option:checked")?.dataset.warning;
  const player = form.closest("li");
  const nearby = [player?.nextElementSibling, player?.previousElementSibling, form.closest("section")];
  if (form.dataset.try) return tryRoute(form, fields);
  if (warning && !confirm(warning)) return;
  if (unlock !== undefined) hostKey = fields.get("key").trim() || "none";
  if (post) await ask(`${post}${post.includes("?") ? "&" : "?"}${fields}`, { method: "POST", headers: asHost() });
  await redraw(asHost());
  withStorage((storage) => storage.setItem(KEY_NAME, hostKey));
  if (form.elements.token) form.reset();
  say("");
  // Never a button, which a second press would set off.
  const resting = nearby.find((each) => each?.isConnected) ?? main.querySelector("section");
  if (document.activeElement === document.body) resting.focus({ preventScroll: true });
}

addEventListener("submit", (event) => {
  event.preventDefault();
  submit(event.target).catch((error) => say(error.message));
});

document.getElementById("live-address").textContent = location.host;
if ("poll" in main.dataset) poll();
if (main.querySelector("[data-unlock]")) {
  hostKey = withStorage((storage) => storage.getItem(KEY_NAME));
  if (hostKey) redraw(asHost()).catch(() => {});
  pollAsHost();
}
