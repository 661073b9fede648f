/** Filled in by tooling/site.py. Addresses are relative to the site's folder. */
declare const BUILD: {
  version: string;
  runtime: string;
  wasmBytes: number;
  lock: string;
  packages: Record<string, string>;
  scripts: Record<string, string>;
  sandboxFrame: string;
  fileLimit: number;
};

interface Window {
  // biome-ignore lint/suspicious/noExplicitAny: main.js, which defines it, has no types.
  lusoria: any;
}
