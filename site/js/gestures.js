// Mouse and touch on a board, as the gestures that lusoria/core/events.py describes.
// The mouse uses mouse events, since pointer events do not report a second button.

import { cue } from "./cues.js";
import { focusCell } from "./grid.js";
import { post } from "./inbox.js";
import { clearRefusal } from "./notices.js";
import { showRing } from "./ring.js";
import { watchRipples } from "./ripple.js";
import { settings } from "./settings.js";

const ECHO_MS = 700;
const COAST_MS = 80;
const SLOP = { mouse: 5, touch: 10 };
const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
const LEFT_AND_RIGHT = 3;

// The gesture under way. `kind` is what letting go would send, or null once it is spent.
let held = null;
let lastPointerTime = -Infinity;

const cellOf = (element) => element?.closest?.(".stage [data-cell]");
const cellAt = (event) => cellOf(document.elementFromPoint(event.clientX, event.clientY));

function send(kind, cell = "", origin = "", shift = false) {
  post(["gesture", kind, cell, origin, shift]);
}

function begin(event, device, kind) {
  const stage = event.target.closest(".stage");
  // Browsers pull a touch toward whatever can take the focus: among small cells, the wrong one.
  const element = (device === "touch" && cellAt(event)) || cellOf(event.target);
  if (!stage || (!element && event.target.closest("button, a, input")) || event.target === stage) return;
  clearRefusal();
  if (element) focusCell(element, false);
  held = {
    device, kind, stage, element,
    origin: element?.dataset.cell,
    over: element?.dataset.cell,
    x: event.clientX, y: event.clientY,
    scroll: [stage.scrollLeft, stage.scrollTop],
    shows: Boolean(element?.closest("[data-press]")),
    drags: kind === "tap" && Boolean(element?.closest("[data-drag]")),
  };
  showPress();
}

function showPress() {
  if (!held.shows || !held.kind) return;
  held.pressed = Boolean(held.over);
  if (held.over) send(held.kind === "tap" ? "press" : "press-both", held.over);
  else send("release");
}

/** Whatever follows, this gesture makes no further move. */
function spend() {
  clearTimeout(held.timer);
  held.ring?.remove();
  if (held.pressed) send("release");
  if (held.kind === "drop") stopDragging();
  Object.assign(held, { kind: null, pressed: false });
}

function cancel() {
  if (!held) return;
  if (held.kind === "drop") send("drop", "", held.origin);
  spend();
  held = null;
}

/** The cell being dragged, and whatever the page has drawn as carried along with it. */
const dragged = () => [held.element, ...held.stage.querySelectorAll("[data-carried]")];

function stopDragging() {
  delete held.element.dataset.dragging;
  for (const { style } of dragged()) {
    style.removeProperty("--drag-x");
    style.removeProperty("--drag-y");
  }
}

function move(event) {
  const [dx, dy] = [event.clientX - held.x, event.clientY - held.y];
  const followsCells = held.shows && held.device === "mouse";
  if (held.kind === "tap" && !followsCells && Math.hypot(dx, dy) > SLOP[held.device]) {
    const overflows = held.stage.scrollWidth > held.stage.clientWidth || held.stage.scrollHeight > held.stage.clientHeight;
    if (held.drags || held.device === "touch" || overflows) {
      spend();
      held.kind = held.drags ? "drop" : null;
      held.pans = !held.drags && held.device === "mouse";
      if (held.drags) send("drag", held.origin, held.origin, event.shiftKey);
    }
  }
  if (held.pans) return held.stage.scrollTo(held.scroll[0] - dx, held.scroll[1] - dy);
  if (held.kind !== "drop" && held.device === "touch") return;
  const over = cellAt(event)?.dataset.cell;
  if (over !== held.over) {
    held.over = over;
    if (held.kind !== "drop") showPress();
    else if (over) send("drag", over, held.origin, event.shiftKey);
  }
  if (held.kind === "drop") {
    held.element.dataset.dragging = "";
    for (const { style } of dragged()) {
      style.setProperty("--drag-x", `${dx}px`);
      style.setProperty("--drag-y", `${dy}px`);
    }
  }
}

function finish(event) {
  const { kind, over, origin, shows } = held;
  const lands = kind && over && (shows || over === origin);
  if (lands) held.pressed = false;
  spend();
  if (kind === "drop") send("drop", over ?? "", origin, event.shiftKey);
  else if (lands) send(kind, over, "", event.shiftKey);
}

function watchMouse(root) {
  let fromTouch = false;
  root.addEventListener("pointerdown", (event) => (fromTouch = event.pointerType !== "mouse"), true);
  root.addEventListener("mousedown", (event) => {
    if (fromTouch) return;
    lastPointerTime = event.timeStamp;
    const cell = cellOf(event.target);
    if (cell) event.preventDefault();
    if (event.buttons === LEFT_AND_RIGHT || event.button === MIDDLE) {
      cancel();
      begin(event, "mouse", event.button === MIDDLE ? "middle" : "both");
    } else if (event.button === RIGHT || (event.button === LEFT && event.ctrlKey)) {
      begin(event, "mouse", null);
      if (cell) send("right", cell.dataset.cell, "", event.shiftKey);
    } else if (event.button === LEFT) {
      begin(event, "mouse", "tap");
    }
  });
  addEventListener("mousemove", (event) => held?.device === "mouse" && move(event));
  addEventListener("mouseup", (event) => {
    if (held?.device !== "mouse") return;
    lastPointerTime = event.timeStamp;
    finish(event);
    if (!event.buttons) held = null;
  });
}

/** A board's `data-brief` is a selector for the cells on which a held finger is still a tap. */
function isBrief(cell) {
  const selector = cell.closest("[data-brief]")?.dataset.brief;
  return Boolean(selector) && cell.matches(selector);
}

function awaitLongPress() {
  const ring = (held.ring = showRing(held.x, held.y));
  held.timer = setTimeout(() => {
    held.ring = null;
    ring.burst();
    spend();
    cue("press");
    send("long", held.origin);
  }, settings.press);
}

function watchTouch(root) {
  const touching = (event) => event.pointerType !== "mouse" && held?.device === "touch";
  // A board coasts on after a flick, and the touch that stops it is aimed at no cell.
  let coastedAt = -Infinity;
  let flicked = false;
  root.addEventListener("scroll", (event) => flicked && (coastedAt = event.timeStamp), true);
  root.addEventListener("scrollend", () => (flicked = false), true);
  // The second finger of a pinch may come down anywhere.
  addEventListener("pointerdown", (event) => !event.isPrimary && cancel(), true);
  root.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse" || !event.isPrimary) return;
    lastPointerTime = event.timeStamp;
    flicked = false;
    begin(event, "touch", event.timeStamp - coastedAt < COAST_MS ? null : "tap");
    if (held?.kind && held.origin && !held.drags && !isBrief(held.element)) awaitLongPress();
  });
  addEventListener("pointermove", (event) => touching(event) && move(event));
  addEventListener("pointercancel", (event) => {
    flicked = true;
    if (touching(event)) cancel();
  });
  addEventListener("pointerup", (event) => {
    if (!touching(event)) return;
    lastPointerTime = event.timeStamp;
    // The click that follows a touch could land on whatever the move has just drawn there.
    if (held.origin) event.target.addEventListener("touchend", (end) => end.cancelable && end.preventDefault(), { once: true });
    finish(event);
    held = null;
  });
}

export function watchGestures(root) {
  watchMouse(root);
  watchTouch(root);
  watchRipples(root);
  addEventListener("blur", cancel);
  // Assistive technology and the menu key send these two with no pointer before them.
  const alone = (event) => !event.isTrusted || (!held && event.timeStamp - lastPointerTime > ECHO_MS);
  root.addEventListener("click", (event) => {
    const cell = cellOf(event.target);
    if (cell && alone(event)) send("tap", cell.dataset.cell);
  });
  root.addEventListener("contextmenu", (event) => {
    if (!event.target.closest(".board")) return;
    event.preventDefault();
    const cell = cellOf(event.target);
    if (cell && alone(event)) send("right", cell.dataset.cell);
  });
}
