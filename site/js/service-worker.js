// Serves the site from a cache that holds exactly one version. Every file but the page has its
// version in its address, so a tab that is still on an older version never gets a newer file.
// Addresses that are not the site's own, such as the bot server's, are left alone.

import { unpack } from "./start/unpack.js";

const SCOPE = registration.scope;
const PREFIX = `lusoria ${SCOPE} `;
const CACHE = PREFIX + BUILD.version;
const VERSIONED = /^(app|runtime|packages)-[0-9a-f]+\//;
const IS_LOOPBACK = /(^|\.)localhost$|^127\.[\d.]+$|^\[::1]$/.test(location.hostname);
const PATIENCE_MS = 1000;

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

// Fetches whatever the cache lacks: everything at first, and again if the browser has emptied it.
async function fill() {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map((request) => request.url));
  await Promise.all(Object.keys(BUILD.files).filter((path) => !held.has(SCOPE + path)).map(async (path) => {
    const url = SCOPE + path;
    await cache.put(url, (VERSIONED.test(path) && (await caches.match(url))) || (await fetchChecked(path)));
  }));
  if (held.has(SCOPE)) return;
  // Hosts may rewrite HTML, so the page is checked by the version that it names, not by a hash.
  const page = await fetch(SCOPE, { cache: "no-cache" });
  if (!page.ok || !(await page.clone().text()).includes(BUILD.version)) throw new Error("The deploy is unfinished.");
  await cache.put(SCOPE, new Response(page.body, { headers: page.headers }));
}

// Hosts may recompress images, so only versioned files have a hash.
async function fetchChecked(path) {
  const [url, integrity, size] = [SCOPE + path, BUILD.files[path], BUILD.unpackedSizes[path]];
  const fresh = () => fetch(url, { cache: "reload", integrity });
  const response = await (integrity ? fetch(url, { integrity }).catch(fresh) : fresh());
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  if (!size) return response;
  const bytes = await unpack(new Uint8Array(await response.arrayBuffer()), size);
  if (!bytes) throw new Error(`${url} could not be unpacked.`);
  return new Response(bytes, { headers: { "Content-Type": path.endsWith(".wasm.bin") ? "application/wasm" : "application/octet-stream" } });
}

addEventListener("install", (event) => event.waitUntil(fill()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

// An older cache goes once a page of this version finds itself the only tab.
async function dropOlderCaches() {
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.length > 1 || registration.installing || registration.waiting) return;
  for (const name of await ownCaches()) if (name !== CACHE) await caches.delete(name);
}

async function answer(version) {
  if (version !== BUILD.version) return "other";
  return Promise.all([fill(), dropOlderCaches()]).then(() => "whole", () => "partial");
}

addEventListener("message", (event) => {
  if (event.data === "take-over") skipWaiting();
  else event.waitUntil(answer(event.data).then((state) => event.ports[0]?.postMessage(state)));
});

// A picture shared to the installed app goes no further than this: js/screenshot takes it from the cache.
async function receive(request) {
  const picture = (await request.formData()).get("picture");
  if (picture) await (await caches.open("lusoria shared")).put("shared", new Response(picture));
  return Response.redirect(`${SCOPE}?source=share`, 303);
}

// A 404 does not unregister a worker. A host that is down or failing is not gone.
async function letGoIfGone() {
  const page = await fetch(SCOPE, { cache: "no-store", redirect: "manual" });
  const isAnswer = IS_LOOPBACK ? page.status < 500 : page.ok || page.status === 404 || page.status === 410;
  if (!isAnswer || (await page.text()).includes("lusoria-version")) return false;
  await Promise.all([registration.unregister(), ...(await ownCaches()).map((name) => caches.delete(name))]);
  return true;
}

// A port on loopback is soon another project's, and answers at once, so there the page waits to hear.
async function isGone(event) {
  const asking = letGoIfGone().catch(() => false);
  event.waitUntil(asking);
  return IS_LOOPBACK && Promise.race([asking, new Promise((late) => setTimeout(late, PATIENCE_MS))]);
}

addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.replace(/[?#].*/s, "");
  if (request.method === "POST" && url === `${SCOPE}share`) return event.respondWith(receive(request));
  if (request.method !== "GET" || !url.startsWith(SCOPE)) return;
  const path = url.slice(SCOPE.length).replace(/^index\.html$/, "");
  const versioned = VERSIONED.test(path);
  if (path && !versioned && !(path in BUILD.files)) return;
  const cached = caches.match(SCOPE + path, { ignoreVary: true, ...(versioned ? {} : { cacheName: CACHE }) });
  const answers = Promise.all([cached.catch(() => null), request.mode === "navigate" && isGone(event)]);
  event.respondWith(answers.then(([response, gone]) => (!gone && response) || fetch(request)));
});
