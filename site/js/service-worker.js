// Serves the site from a cache that holds exactly one version. Every file but the page has its
// version in its address, so a tab that is still on an older version never gets a newer file.
// Addresses that are not the site's own, such as the bot server's, are left alone.

const SCOPE = registration.scope;
const PREFIX = `lusoria ${SCOPE} `;
const CACHE = PREFIX + BUILD.version;
const VERSIONED = /^(app|runtime|packages)-[0-9a-f]+\//;

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function fill() {
  const cache = await caches.open(CACHE);
  await Promise.all(Object.entries(BUILD.files).map(async ([path, integrity]) => {
    const url = SCOPE + path;
    const versioned = VERSIONED.test(path);
    const response = (versioned && (await caches.match(url))) || (await fetchChecked(url, integrity, versioned));
    await cache.put(url, response);
  }));
  // Hosts may rewrite HTML, so the page is checked by the version that it names, not by a hash.
  const page = await fetch(SCOPE, { cache: "no-cache" });
  if (!page.ok || !(await page.clone().text()).includes(BUILD.version)) throw new Error("The deploy is unfinished.");
  await cache.put(SCOPE, new Response(page.body, { headers: page.headers }));
}

async function fetchChecked(url, integrity, mayBeCached) {
  const fresh = () => fetch(url, { cache: "no-cache", integrity });
  const response = await (mayBeCached ? fetch(url, { integrity }).catch(fresh) : fresh());
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return response;
}

addEventListener("install", (event) => event.waitUntil(fill()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

// An older cache goes once a page of this version finds itself the only tab.
async function dropOlderCaches() {
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.length > 1 || registration.installing || registration.waiting) return;
  for (const name of await ownCaches()) if (name !== CACHE) await caches.delete(name);
}

addEventListener("message", (event) => {
  if (event.data === "take-over") skipWaiting();
  else if (event.data === BUILD.version) event.waitUntil(dropOlderCaches());
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.replace(/[?#].*/s, "");
  if (request.method !== "GET" || !url.startsWith(SCOPE)) return;
  const path = url.slice(SCOPE.length).replace(/^index\.html$/, "");
  const versioned = VERSIONED.test(path);
  if (path && !versioned && !(path in BUILD.files)) return;
  const cached = caches.match(SCOPE + path, { ignoreVary: true, ...(versioned ? {} : { cacheName: CACHE }) });
  event.respondWith(cached.catch(() => null).then((response) => response ?? fetch(request)));
});
