// The page's side of the worker. It starts on the first job, and again after it dies or has been idle.

import { post } from "./inbox.js";
import { downloadAll } from "./start/packs.js";
import { startJobWorker } from "./start/workers.js";

// A dropped job that keeps the worker busy this long is ended by ending the worker.
const PATIENCE_MS = 3000;
const IDLE_MS = 60000;
const live = new Map();
const unfinished = new Set();
let worker = null;
let running = null;
let lastNumber = 0;
let idleTimer = null;

function end() {
  worker?.starting.then((thread) => thread.terminate(), () => {});
  worker = running = null;
  unfinished.clear();
}

export function endIfIdle() {
  if (!live.size) end();
}

function died() {
  end();
  for (const number of [...live.keys()]) post(["job", number]);
}

function hear({ number, outcome, state }) {
  if (state === "broken") return died();
  running = state === "running" ? number : null;
  if (state === "finished") unfinished.delete(number);
  if (!outcome || !live.has(number)) return;
  live.get(number).answered = true;
  post(["job", number], outcome);
}

function hire() {
  const starting = startJobWorker();
  const hired = { starting, packages: new Set() };
  hired.queue = starting.then((thread) => {
    thread.onerror = () => worker === hired && died();
    thread.onmessage = ({ data }) => worker === hired && hear(data);
  });
  return hired;
}

// Messages keep their order, though the worker may be starting and a job's packages on their way.
function send(message) {
  const to = worker;
  to.queue = Promise.all([to.starting, message, to.queue]).then(([thread, ready]) => thread.postMessage(ready));
  to.queue.catch((error) => {
    console.warn(error);
    if (worker === to) died();
  });
}

function submit({ number, packages, pickled }) {
  worker ??= hire();
  const lacking = packages.filter((name) => !worker.packages.has(name));
  for (const name of lacking) worker.packages.add(name);
  unfinished.add(number);
  send(downloadAll(lacking).then((zips) => ({ number, packages: zips, pickled })));
}

/** Starts the worker ahead of a job that is sure to come. */
export function prepare() {
  worker ??= hire();
  clearTimeout(idleTimer);
  idleTimer = setTimeout(endIfIdle, IDLE_MS);
}

export function start(packages, pickled) {
  const job = { number: ++lastNumber, packages: JSON.parse(packages), pickled };
  live.set(job.number, job);
  submit(job);
  return job.number;
}

export function drop(number) {
  live.delete(number);
  clearTimeout(idleTimer);
  idleTimer = setTimeout(endIfIdle, IDLE_MS);
  if (!unfinished.has(number)) return;
  send({ drop: number });
  setTimeout(() => {
    const waiting = [...live.values()];
    if (running !== number || waiting.some((job) => job.answered)) return;
    end();
    waiting.forEach(submit);
  }, PATIENCE_MS);
}
