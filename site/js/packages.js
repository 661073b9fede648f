// Fetches the build's zips of compiled Python and puts them in an interpreter's file system.

const downloads = new Map();

export const archivePath = (name) => `/packages/${name}.zip`;

export async function fetchOk(url) {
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

export function install(pyodide, names, site) {
  pyodide.FS.mkdirTree("/packages");
  return Promise.all(names.map(async (name) => {
    const path = archivePath(name);
    const bytes = await download(name, site);
    if (!pyodide.FS.analyzePath(path).exists) pyodide.FS.writeFile(path, bytes);
    return path;
  }));
}
