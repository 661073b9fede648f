// Starts Pyodide from bytes, and fetches nothing. The page, its worker and the bots' sandboxes all start here.

import * as memory from "./memory.js";

/**
 * @template T
 * @typedef {T | Promise<T>} Soon
 */

/**
 * @typedef {object} Parts Those that are promised may still be on their way.
 * @property {Soon<string>} script Pyodide's JavaScript, as tooling/runtime.py bundles it. Empty if it has been run.
 * @property {Soon<WebAssembly.Module | Bytes>} wasm
 * @property {Soon<Bytes>} library The standard library, or as much of it as is needed.
 * @property {Soon<Record<string, Bytes>>} packages Our own, with "core" among them.
 * @property {Soon<memory.Snapshot>} [snapshot]
 */

const NOWHERE = "https://pyodide.invalid/";
// WebAssembly GC crashes the tab on iOS and iPadOS 18, and in a worker an iPad cannot be told from a Mac.
const IS_APPLES = /(iPhone|iPad|Macintosh).*AppleWebKit(?!.*Chrome\/)/.test(navigator.userAgent);
const noGc = () => new WebAssembly.CompileError("WebAssembly GC is not used here.");
// Pyodide has two small modules that use it, and does without each if it cannot be compiled.
const withoutGc = () => ({
  compile: () => Promise.reject(noGc()),
  Module: new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      if (new TextDecoder().decode(bytes).includes("trampoline_call")) throw noGc();
      return new Module(bytes);
    },
  }),
});

/**
 * @param {Parts} parts
 * @param {object} [options] For `loadPyodide`.
 * @returns {Promise<Pyodide>}
 */
export async function startPyodide(parts, options) {
  const pyodide = await new Promise((resolve, reject) => {
    // Pyodide only logs a failure to fetch or to instantiate, and then waits for ever.
    Promise.all(Object.values(parts)).catch(reject);
    load(parts, options, reject).then(resolve, reject);
  });
  const packages = await parts.packages;
  write(pyodide, packages);
  if (parts.snapshot) {
    pyodide.pyimport("lusoria.browser.snapshot").resume();
  } else {
    // First on the path, so that its compiled `pyscript` is found before PyScript's source.
    pyodide.pyimport("sys").path.insert(0, archivePath("core"));
    install(pyodide, packages);
  }
  return pyodide;
}

/**
 * @param {Parts} parts
 * @param {object | undefined} options
 * @param {(error: unknown) => void} fail
 */
async function load(parts, options, fail) {
  /** @type {(response: unknown, imports: WebAssembly.Imports) => Promise<object>} */
  const instantiate = async (_, imports) => {
    const [wasm, snapshot] = await Promise.all([parts.wasm, parts.snapshot]);
    const module = wasm instanceof WebAssembly.Module ? wasm : await WebAssembly.compile(wasm);
    const instance = await WebAssembly.instantiate(module, imports);
    if (snapshot) memory.makeRoom(/** @type {WebAssembly.Memory} */ (instance.exports.memory), snapshot);
    return { instance, module };
  };
  const ourWebAssembly = Object.assign(withoutStackSwitching(), IS_APPLES ? withoutGc() : {}, {
    /** @type {(...given: Parameters<typeof instantiate>) => Promise<object>} */
    instantiateStreaming: (...given) => instantiate(...given).catch((error) => new Promise(() => fail(error))),
  });
  /** @param {URL} address */
  const ourFetch = async (address) => ({ ok: address.pathname.endsWith(".zip"), arrayBuffer: () => parts.library });
  new Function(await parts.script)();
  const { loadPyodide, createPyodideModule } = self.makePyodide(ourFetch, ourWebAssembly);
  return loadPyodide({
    /** @param {object} settings */
    async createPyodideModule(settings) {
      const made = await createPyodideModule(settings);
      if (parts.snapshot) memory.fill(made.HEAPU8, await parts.snapshot);
      return made;
    },
    lockFileContents: BUILD.lock,
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
    _loadSnapshot: parts.snapshot && Promise.resolve(parts.snapshot).then(memory.header),
    ...options,
  });
}

// Where it can, Pyodide runs async Python on stacks of its own, for a `run_sync` that we never call.
// Chromium's heap profiler, which is on for some of its users, reads past their end and kills the tab.
function withoutStackSwitching() {
  const members = Object.getOwnPropertyNames(WebAssembly).filter((name) => !name.startsWith("Suspend"));
  return Object.fromEntries(members.map((name) => [name, Reflect.get(WebAssembly, name)]));
}

/** @param {string} name */
const archivePath = (name) => `/packages/${name}.zip`;

/**
 * @param {Pyodide} pyodide
 * @param {Record<string, Bytes>} packages
 */
function write({ FS }, packages) {
  FS.mkdirTree("/packages");
  for (const [name, zip] of Object.entries(packages)) {
    if (!FS.analyzePath(archivePath(name)).exists) FS.writeFile(archivePath(name), zip, { canOwn: true });
  }
}

/**
 * Makes these packages importable.
 * @param {Pyodide} pyodide
 * @param {Record<string, Bytes>} packages
 */
export function install(pyodide, packages) {
  write(pyodide, packages);
  const { mount } = pyodide.pyimport("lusoria.browser.packages");
  for (const name of Object.keys(packages)) mount(archivePath(name));
}
