// The page's side of the worker. It starts on the first job, and again after it dies.

import { post } from "./inbox.js";
import { SITE } from "./loader.js";

// A dropped job that keeps the worker busy this long is ended by ending the worker.
const PATIENCE_MS = 3000;
const live = new Map();
const unfinished = new Set();
let worker = null;
let running = null;
let lastNumber = 0;

function end() {
  worker?.terminate();
  worker = running = null;
  unfinished.clear();
}

function died() {
  end();
  for (const number of [...live.keys()]) post(["job", number]);
}

function submit(job) {
  if (!worker) {
    worker = new Worker(new URL(BUILD.scripts.worker, SITE), { type: "module" });
    worker.onerror = died;
    worker.onmessage = ({ data: { number, outcome, state } }) => {
      if (state === "broken") return died();
      running = state === "running" ? number : null;
      if (state === "finished") unfinished.delete(number);
      if (!outcome || !live.has(number)) return;
      live.get(number).answered = true;
      post(["job", number], outcome);
    };
  }
  unfinished.add(job.number);
  worker.postMessage(job);
}

export function start(packages, pickled) {
  const job = { number: ++lastNumber, packages: JSON.parse(packages), pickled, site: SITE };
  live.set(job.number, job);
  submit(job);
  return job.number;
}

export function drop(number) {
  live.delete(number);
  if (!unfinished.has(number)) return;
  worker.postMessage({ drop: number });
  setTimeout(() => {
    const waiting = [...live.values()];
    if (running !== number || waiting.some((job) => job.answered)) return;
    end();
    waiting.forEach(submit);
  }, PATIENCE_MS);
}
