// Runs esbuild on a JSON list of its option objects.

import { readFileSync } from "node:fs";
import { build } from "esbuild";

const shared = { bundle: true, minify: true, target: ["es2022", "safari16"], logLevel: "warning" };
const jobs = JSON.parse(readFileSync(process.argv[2], "utf8"));
await Promise.all(jobs.map((options) => build({ ...shared, ...options })));
