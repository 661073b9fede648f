// Messages for Python. Those that come before it is ready, or while it changes screen, wait here.

let receiver = null;
let held = false;
const waiting = [];

export const isConnected = () => receiver !== null;

/** Ask Python at once, even while other messages wait. */
export const call = (message, data) => receiver?.(JSON.stringify(message), data);

export function post(message, data) {
  if (receiver && !held) call(message, data);
  else waiting.push([message, data]);
}

export function connect(python, firstMessage) {
  receiver = python;
  call(firstMessage);
}

export function discardWaiting() {
  waiting.length = 0;
}

export function hold() {
  held = true;
  delete document.documentElement.dataset.ready;
}

export function release() {
  held = false;
  while (waiting.length && !held) call(...waiting.shift());
  if (held) return;
  document.documentElement.dataset.ready = "";
  dispatchEvent(new Event("lusoria:ready"));
}
