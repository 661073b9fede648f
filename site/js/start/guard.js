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

/**
 * A browser refuses a script or a style sheet that comes as another type, and does not say so.
 * @param {string} address
 * @returns {Promise<string>} The cause as a sentence, if that is it.
 */
async function wrongType(address) {
  const asked = fetch(address, { method: "HEAD", cache: "no-store" }).catch(() => null);
  const reply = await Promise.race([asked, new Promise((late) => setTimeout(late, 3000))]);
  const [ending, wanted] = address.endsWith(".css") ? ["css", "css"] : ["js", "javascript"];
  const type = reply?.ok && (reply.headers.get("Content-Type") ?? "no type").split(";")[0];
  // A host that answers every address with a page has lost the file.
  if (!type || type.includes(wanted) || type === "text/html") return "";
  return `The site's host sends .${ending} files as ${type}, and must send them as text/${wanted}.`;
}

/** @param {Event} event */
async function noteMissingFile({ target }) {
  const address = target instanceof HTMLScriptElement ? target.src : target instanceof HTMLLinkElement && target.href;
  if (!address || !/\.(js|css)$/.test(address)) return;
  suspects.add(address);
  const cause = (await wrongType(address)) || `${address.split("/").pop()} could not be fetched.`;
  fail(`Lusoria could not start. ${cause}`);
}

addEventListener("error", noteMissingFile, true);
addEventListener("DOMContentLoaded", () => {
  byId("too-old").hidden = !isTooOld;
  byId("try-anyway").onclick = () => byId("too-old").remove();
  if (!window.lusoria && !suspects.size) fail("Lusoria could not start. Its script did not run.");
});
window.lusoriaGuard = { suspects, fail, wrongType };
