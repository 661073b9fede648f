// Zooming a board: by button, by the wheel, or by pinching. Panning is scrolling.

import * as storage from "./storage.js";

const [LEAST, MOST, STEP, ALIKE] = [0.2, 12, 1.25, 1.5];
const zoomOf = (stage) => Number(stage.style.getPropertyValue("--zoom")) || 1;
const zoomKey = (stage) => `${stage.closest("[data-game]")?.dataset.game}/zoom`;
const areaKey = (stage) => `${zoomKey(stage)}-area`;

function areaOf(stage) {
  const style = stage.querySelector(".board")?.style;
  return style?.getPropertyValue("--cols") * style?.getPropertyValue("--rows");
}

/** A zoom is kept for boards of about the size that it was chosen on. */
export function restoreZoom(stage) {
  const [zoom, area] = [zoomKey, areaKey].map((key) => Number(storage.get(key(stage))));
  const growth = areaOf(stage) / area;
  const fits = zoom >= LEAST && zoom <= MOST && !(growth > ALIKE || growth < 1 / ALIKE);
  stage.style.setProperty("--zoom", fits ? zoom : 1);
  if (fits && areaOf(stage) && growth !== 1) storage.put(areaKey(stage), String(areaOf(stage)));
}

/** Zoom so that the board's point under (x, y), by default the middle, stays where it is. */
function zoomTo(stage, zoom, x, y) {
  const board = stage.firstElementChild;
  if (!board) return;
  const frame = stage.getBoundingClientRect();
  x ??= frame.left + frame.width / 2;
  y ??= frame.top + frame.height / 2;
  const before = board.getBoundingClientRect();
  zoom = Math.min(MOST, Math.max(LEAST, zoom));
  stage.style.setProperty("--zoom", zoom);
  const after = board.getBoundingClientRect();
  stage.scrollLeft += after.left + ((x - before.left) / before.width) * after.width - x;
  stage.scrollTop += after.top + ((y - before.top) / before.height) * after.height - y;
  storage.put(zoomKey(stage), zoom === 1 ? undefined : String(zoom));
  storage.put(areaKey(stage), zoom === 1 ? undefined : String(areaOf(stage)));
}

export function zoomByButton(way) {
  const stage = document.querySelector(".stage");
  const factor = { in: STEP, out: 1 / STEP }[way];
  zoomTo(stage, factor ? zoomOf(stage) * factor : 1);
  if (!factor) shrinkToFit(stage);
}

/** A large board overflows even at zoom 1, since its cells have a least size. */
function shrinkToFit(stage) {
  const excess = Math.max(stage.scrollWidth / stage.clientWidth, stage.scrollHeight / stage.clientHeight);
  if (excess > 1) zoomTo(stage, 0.97 / excess);
}

let followed = null;

/** A cell is followed once, so that the player may scroll away, and not at all if it is under their finger. */
function staysPut(part, stage) {
  const isKnown = part === followed;
  followed = part;
  if (!part?.matches("[role=gridcell]")) return !part;
  if (isKnown || part !== document.activeElement) return isKnown;
  const { left, top, right, bottom } = part.getBoundingClientRect();
  const box = stage.getBoundingClientRect();
  return right > box.left && left < box.right && bottom > box.top && top < box.bottom;
}

/** Keep the part with `data-follow` in view, once the browser has laid the board out. */
export function follow(stage) {
  requestAnimationFrame(() => {
    const part = stage.querySelector("[data-follow]");
    if (staysPut(part, stage)) return;
    const frame = stage.getBoundingClientRect();
    const { left, top, width, height } = part.getBoundingClientRect();
    const offCentre = (middle, start, size) => {
      const offset = middle - (start + size / 2);
      return Math.abs(offset) > size * 0.35 ? offset : 0;
    };
    stage.scrollLeft += offCentre(left + width / 2, frame.left, frame.width);
    stage.scrollTop += offCentre(top + height / 2, frame.top, frame.height);
  });
}

/** A mouse's wheel turns in notches. Two fingers on a touchpad do not, and go on scrolling. */
function isZoomWheel(event) {
  if (event.ctrlKey) return true;
  const isNotched = event.wheelDeltaY % 120 === 0 && event.deltaY && !event.deltaX;
  const pageScrolls = window !== top || !event.target.closest("#game");
  return isNotched && !(event.shiftKey || event.buttons || pageScrolls);
}

export function watchZoom(root) {
  const active = { passive: false };
  let pinch = null;
  const spread = ([a, b]) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  const middle = ([a, b]) => [(a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2];

  root.addEventListener("transitionend", ({ target }) => target.matches("[data-follow]") && follow(target.closest(".stage")));

  root.addEventListener("wheel", (event) => {
    const stage = isZoomWheel(event) && event.target.closest(".stage");
    if (!stage) return;
    event.preventDefault();
    const factor = Math.exp(-Math.max(-25, Math.min(25, event.deltaY)) / 100);
    zoomTo(stage, zoomOf(stage) * factor, event.clientX, event.clientY);
  }, active);

  root.addEventListener("touchstart", ({ target, touches }) => {
    const stage = touches.length === 2 && target.closest(".stage");
    pinch = stage ? { stage, zoom: zoomOf(stage), spread: spread(touches), middle: middle(touches) } : null;
  }, { passive: true });

  root.addEventListener("touchmove", (event) => {
    if (!pinch || event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const [x, y] = middle(event.touches);
    if (event.cancelable) pinch.stage.scrollBy(pinch.middle[0] - x, pinch.middle[1] - y);
    pinch.middle = [x, y];
    const zoom = (pinch.zoom * spread(event.touches)) / pinch.spread;
    zoomTo(pinch.stage, zoom, x, y);
  }, active);
}
