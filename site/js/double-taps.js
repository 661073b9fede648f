// The second half of a double tap, or a second Enter, was aimed at what the first one hit. It is dropped
// where something else has taken that place since, and on a button that should act only once.

const SOON_MS = 450;
const NEAR_PX = { mouse: 5, finger: 30 };
const CONTROL = "[data-cell], [data-act]:not(form), a, button, label, summary, input, select, textarea, dialog";
const ACTS_ONCE = ".primary, .once";
const CELL = "cell";

/** @type {{time: number, name: string, x: number, y: number} | null} */
let lastTap = null;
/** @type {{time: number, name: string} | null} */
let lastKey = null;
let dropping = false;

/** @param {EventTarget | null} target */
const controlOf = (target) => (target instanceof Element ? target.closest(CONTROL) : null);

/**
 * What a control is to the player. Elements will not do, since a redraw reuses them. All cells are
 * one board, and a stepper's value changes under the finger; but in a list the value names the row.
 * @param {Element | null} control
 */
function nameOf(control) {
  if (!control) return "";
  if (control.matches("[data-cell]")) return CELL;
  const act = control.getAttribute("data-act");
  if (act) return control.closest("li, tr") ? `${act} ${control.getAttribute("data-value")}` : act;
  return `${control.tagName} ${control.getAttribute("href") ?? control.id}`;
}

/** @param {PointerEvent} event */
function isSecondTap(event) {
  if (!lastTap || event.timeStamp - lastTap.time > SOON_MS) return false;
  const reach = NEAR_PX[event.pointerType === "mouse" ? "mouse" : "finger"];
  if (Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y) > reach) return false;
  const hit = controlOf(event.target);
  if (nameOf(hit) === lastTap.name) return Boolean(hit?.matches(ACTS_ONCE));
  // A neighbour of an unchanged control was there all along, so a tap on it is meant.
  return nameOf(controlOf(document.elementFromPoint(lastTap.x, lastTap.y))) !== lastTap.name;
}

/** @param {KeyboardEvent} event */
function isSecondKey(event) {
  if (!lastKey || (!event.repeat && event.timeStamp - lastKey.time > SOON_MS)) return false;
  const hit = controlOf(event.target);
  return nameOf(hit) !== lastKey.name || Boolean(hit?.matches(ACTS_ONCE));
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {PointerEvent} event */
function onPress(event) {
  dropping = event.isPrimary && isSecondTap(event);
  if (dropping) drop(event);
}

/** @param {PointerEvent} event */
function onRelease(event) {
  if (dropping) return;
  const name = nameOf(controlOf(event.target));
  lastTap = name ? { time: event.timeStamp, name, x: event.clientX, y: event.clientY } : null;
  lastKey = null;
}

/** A click that no pointer made, as from a key or a screen reader, has no `detail`. @param {MouseEvent} event */
function onEcho(event) {
  if (dropping && event.detail) drop(event);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const isTyping = event.target instanceof HTMLElement && event.target.matches("textarea, [contenteditable]");
  const activates = event.key === "Enter" || (event.key === " " && !(event.target instanceof HTMLInputElement));
  if (!activates) lastKey = null;
  else if (isSecondKey(event)) drop(event);
  else lastKey = isTyping ? null : { time: event.timeStamp, name: nameOf(controlOf(event.target)) };
}

export function watchDoubleTaps() {
  window.addEventListener("pointerdown", onPress, true);
  window.addEventListener("pointerup", onRelease, true);
  window.addEventListener("mousedown", onEcho, true);
  window.addEventListener("click", onEcho, true);
  window.addEventListener("keydown", onKey, true);
}
