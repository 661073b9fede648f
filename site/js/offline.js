// Registers the service worker, and offers an update once all of it has arrived.

import { say } from "./notices.js";
import { makeSnapshot } from "./start/workers.js";

let isFirstVisit = !navigator.serviceWorker?.controller;

// Has the worker fill its cache. It answers "whole", "partial", or "other" if it is of another version.
function check(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(BUILD.version, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

async function confirmCopy() {
  const { active } = await navigator.serviceWorker.ready;
  const state = await check(active);
  if (state === "partial") addEventListener("online", confirmCopy, { once: true });
  if (state !== "whole") return;
  if (isFirstVisit) say("Saved for offline play.", false);
  isFirstVisit = false;
  document.documentElement.dataset.offline = "";
  await makeSnapshot().catch((error) => console.warn("No snapshot could be made.", error));
  document.documentElement.dataset.settled = "";
}

export async function goOffline() {
  const registration = await navigator.serviceWorker?.register("service-worker.js").catch(() => null);
  if (!registration) return;
  addEventListener("online", () => registration.active || goOffline(), { once: true });
  const offer = async () => {
    const { waiting, active } = registration;
    if (!waiting || !active) return;
    // With the old cache gone, this page has come from the host and is the new version already.
    if ((await check(waiting)) !== "other") return waiting.postMessage("take-over");
    document.getElementById("update").hidden = false;
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();

  document.getElementById("update-now").onclick = () => {
    if (!registration.waiting) return location.reload();
    // The browser first lets the old worker finish, which another tab can draw out.
    document.querySelector("#update p").textContent = "Updating. If this takes long, close the site's other tabs.";
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take-over");
  };
  document.getElementById("update-later").onclick = () => (document.getElementById("update").hidden = true);

  navigator.serviceWorker.oncontrollerchange = confirmCopy;
  confirmCopy();
}
