// Inside the page itself, so that it runs even if no other file arrives, and in browsers too old for the rest.

const suspects = new Set();
const isTooOld = !(
  window.CSS?.supports("width", "round(down, 2px, 1px)") &&
  CSS.supports("color", "light-dark(red, red)") &&
  "registerProperty" in CSS
);

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {() => void} act */
function whenParsed(act) {
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", act);
  else act();
}

// A reload does not ask again for a file that was called immutable, even if the answer was a 404.
async function retry() {
  byId("retry").textContent = "Retrying…";
  const scripts = performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".js"));
  const addresses = new Set([...suspects, ...scripts.map(({ name }) => name)]);
  const replaced = [...addresses].map((address) => fetch(address, { cache: "reload" }).then((file) => file.blob()));
  await Promise.race([Promise.allSettled(replaced), new Promise((late) => setTimeout(late, 5000))]);
  location.reload();
}

/** @param {string} reason */
function fail(reason) {
  whenParsed(() => {
    if (!byId("failure").hidden) return;
    byId("failure-reason").textContent = reason;
    byId("failure").hidden = false;
    byId("loading").hidden = true;
    document.documentElement.dataset.failed = "";
    byId("retry").onclick = retry;
  });
}

/** @param {Event} event */
function noteMissingFile({ target }) {
  const address = target instanceof HTMLScriptElement ? target.src : target instanceof HTMLLinkElement && target.href;
  if (!address || !/\.(js|css)$/.test(address)) return;
  suspects.add(address);
  fail(`Lusoria could not start. ${address.split("/").pop()} could not be fetched.`);
}

addEventListener("error", noteMissingFile, true);
addEventListener("DOMContentLoaded", () => {
  byId("too-old").hidden = !isTooOld;
  byId("try-anyway").onclick = () => byId("too-old").remove();
  if (!window.lusoria && !suspects.size) fail("Lusoria could not start. Its script did not run.");
});
window.lusoriaGuard = { suspects, fail };
