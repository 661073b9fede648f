/** Filled in by tooling/site.py. Addresses are relative to the site's folder. */
declare const BUILD: {
  version: string;
  runtime: string;
  wasmBytes: number;
  lock: string;
  packages: Record<string, string>;
  unpackedSizes: Record<string, number>;
  /** Each game's own words for an address, such as `daily`. */
  games: Record<string, string[]>;
  scripts: Record<string, string>;
  sandboxFrame: string;
  fileLimit: number;
};

type Bytes = Uint8Array<ArrayBuffer>;
type Pyodide = import("pyodide").PyodideAPI;

interface Window {
  /** Set by Pyodide's script: see tooling/runtime.py. */
  // biome-ignore lint/suspicious/noExplicitAny: Pyodide's private options have no types.
  makePyodide(fetch: unknown, WebAssembly: unknown): any;
  // biome-ignore lint/suspicious/noExplicitAny: main.js, which defines it, has no types.
  lusoria: any;
  /** From start/guard.js. `fail` shows a lasting notice with Retry. */
  lusoriaGuard: { suspects: Set<string>; fail(reason: string): void; wrongType(address: string): Promise<string> };
}
