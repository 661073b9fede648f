// Registers the service worker, and offers an update once all of it has arrived.

export async function goOffline() {
  const registration = await navigator.serviceWorker?.register("service-worker.js").catch(() => null);
  if (!registration) return;
  const offer = () => {
    if (!registration.waiting || !registration.active) return;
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

  const { active } = await navigator.serviceWorker.ready;
  active.postMessage(BUILD.version);
  document.documentElement.dataset.offline = "";
}
