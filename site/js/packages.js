// Fetches the build's zips of compiled Python and puts them in an interpreter's file system.

const downloads = new Map();

export const archivePath = (name) => `/packages/${name}.zip`;

async function fetchOk(url) {
  const file = String(url).split("/").pop();
  const response = await fetch(url).catch(() => {
    throw new Error(`${file} could not be fetched: the network seems to be down.`);
  });
  if (!response.ok) throw new Error(`${file} could not be fetched: the server answered ${response.status}.`);
  return response;
}

async function gunzip({ body }) {
  const zip = new Response(body.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await zip.arrayBuffer());
}

/** The zip of a package, fetched once. `site` is the address of the site's folder. */
export function download(name, site) {
  if (!downloads.has(name)) {
    const bytes = fetchOk(new URL(BUILD.packages[name], site)).then(gunzip);
    bytes.catch(() => downloads.delete(name));
    downloads.set(name, bytes);
  }
  return downloads.get(name);
}

/**
 * Pyodide asks for its files late and one by one. This fetches them at once and hands them over
 * when it asks, with our compiled standard library in place of its own.
 */
export function prefetchRuntime(site) {
  const address = (file) => new URL(BUILD.runtime + file, site).href;
  const wasm = fetchOk(address("pyodide.asm.wasm"));
  const early = new Map([
    [address("pyodide.asm.wasm"), wasm],
    [address("python_stdlib.zip"), download("startup", site).then((zip) => new Response(zip))],
    [address("pyodide-lock.json"), fetchOk(address("pyodide-lock.json"))],
  ]);
  const plainFetch = fetch;
  globalThis.fetch = (resource, options) => {
    const response = early.get(String(resource));
    early.delete(String(resource));
    if (!early.size) globalThis.fetch = plainFetch;
    return response ?? plainFetch(resource, options);
  };
  return { wasm, all: Promise.all([...early.values(), download("core", site)]) };
}

export function install(pyodide, names, site) {
  pyodide.FS.mkdirTree("/packages");
  return Promise.all(names.map(async (name) => {
    const path = archivePath(name);
    const bytes = await download(name, site);
    if (!pyodide.FS.analyzePath(path).exists) pyodide.FS.writeFile(path, bytes);
    return path;
  }));
}
