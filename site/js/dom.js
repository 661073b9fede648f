// Puts Python's markup into the page, without losing the focus.

import { Idiomorph } from "idiomorph";
import { ensureTabStop, focusCell } from "./grid.js";
import { takeKeys } from "./keys.js";
import { placeNotices } from "./notices.js";
import { closeSheet, reveal } from "./panel.js";
import { follow, restoreZoom } from "./viewport.js";

export { showBoard } from "./panel.js";

const byId = (id) => document.getElementById(id);
const LIVE_CONTROL = "input[data-act], select[data-act], textarea[data-act]";
// Idiomorph leaves an "active value" wholly alone, children and all, so a button must not count.
const TYPED_INTO = ":is(input, textarea):not([type=range], [readonly])";
const partsOfStage = new WeakMap();
const decoder = new TextDecoder();

/** `changes` is JSON: [[id, markup]] for the regions, a whole board or null, and [[part number, markup]]. */
export function paint(changes) {
  const [regions, board, parts] = JSON.parse(decoder.decode(changes));
  keepingFocus(() => {
    for (const [id, markup] of regions) morph(id, markup);
    if (board) setBoard(byId("stage"), board);
    if (parts.length) patchBoard(byId("stage"), parts);
  });
}

export function morph(id, markup) {
  const active = document.activeElement;
  Idiomorph.morph(byId(id), markup, {
    morphStyle: "innerHTML",
    ignoreActiveValue: active?.matches(TYPED_INTO) && active.value !== active.defaultValue,
    callbacks: {
      // What the view has not changed keeps what the player has typed into it.
      beforeNodeMorphed: (old, fresh) =>
        !old.isEqualNode(fresh) || Boolean(old.matches?.(LIVE_CONTROL) || old.querySelector?.(LIVE_CONTROL)),
      beforeAttributeUpdated: (name, node) => !(name === "open" && node.tagName === "DETAILS"),
    },
  });
}

function setBoard(stage, markup) {
  const cell = stage.querySelector('[data-cell][tabindex="0"]')?.dataset.cell;
  const hadFocus = stage.contains(document.activeElement);
  stage.innerHTML = markup;
  restoreZoom(stage);
  const parts = [];
  for (const part of stage.querySelectorAll("[data-part]")) parts[part.dataset.part] = part;
  partsOfStage.set(stage, parts);
  const stop = ensureTabStop(stage, cell);
  if (hadFocus) stop.focus({ preventScroll: true });
  follow(stage);
}

function patchBoard(stage, changes) {
  const parts = partsOfStage.get(stage);
  const [inSvg, inHtml] = [[], []];
  const hasRows = changes.some(([index]) => parts[index].getAttribute("role") === "row");
  const stop = hasRows && stage.querySelector('[data-cell][tabindex="0"]')?.dataset.cell;
  for (const [index, markup] of changes) {
    const old = parts[index];
    (old.ownerSVGElement ? inSvg : inHtml).push({ old, markup });
  }
  // Starting the parser costs more than a small part does, so all are parsed in one go.
  const joined = (group) => group.map(({ markup }) => markup).join("");
  const [svg, ...html] = parse(`<svg>${joined(inSvg)}</svg>${joined(inHtml)}`).children;
  const fresh = [...svg.children, ...html];
  [...inSvg, ...inHtml].forEach(({ old }, at) => {
    fresh[at].toggleAttribute("data-changed", true);
    copyInto(old, fresh[at], rovingAttribute(old));
  });
  // A row that is a part brings its cells' tab stops with it, and may bring none.
  if (stop && !stage.querySelector('[tabindex="0"]')) ensureTabStop(stage, stop);
  follow(stage);
}

const rovingAttribute = (part) => (part.getAttribute("role") === "gridcell" ? "tabindex" : undefined);

function parse(markup) {
  return Object.assign(document.createElement("template"), { innerHTML: markup }).content;
}

function copyAttributes(old, fresh, kept) {
  const names = fresh.getAttributeNames();
  for (const name of old.getAttributeNames()) {
    if (name !== kept && !names.includes(name)) old.removeAttribute(name);
  }
  for (const name of names) {
    const value = fresh.getAttribute(name);
    if (name !== kept && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

/** Nodes that are already right stay, and so need no new layout. */
function copyInto(old, fresh, kept) {
  copyAttributes(old, fresh, kept);
  if (!old.firstChild && !fresh.firstChild) return;
  const [gone, come] = [[...old.childNodes], [...fresh.childNodes]];
  // A row that grows keeps its cells, since relabelling one is cheaper than laying out another.
  const added = old.getAttribute("role") === "row" ? come.splice(gone.length) : [];
  old.append(...added);
  let after = added[0] ?? null;
  while (gone.length && gone.at(-1).isEqualNode(come.at(-1) ?? null)) [after] = [gone.pop(), come.pop()];
  while (gone.length && gone[0].isEqualNode(come[0] ?? null)) for (const nodes of [gone, come]) nodes.shift();
  if (gone.length === come.length && gone.every((node, at) => node.tagName && node.tagName === come[at].tagName)) {
    return gone.forEach((node, at) => copyInto(node, come[at]));
  }
  for (const node of gone) node.remove();
  for (const node of come) old.insertBefore(node, after);
}

/** Another title is another dialog, which starts at its top and with nothing left from the last. */
export function setDialog(markup) {
  const dialog = byId("dialog");
  const title = parse(markup).querySelector("h2")?.textContent;
  if (markup && dialog.open && title === byId("dialog-title").textContent) {
    return keepingFocus(() => morph("dialog-content", markup));
  }
  if (!markup && !dialog.open) return;
  closeSheet();
  dialog.close();
  byId("dialog-content").innerHTML = markup;
  if (markup) dialog.showModal();
  dialog.scrollTop = 0;
  placeNotices();
  if (document.activeElement === document.body) focusFallback();
}

export function setStanding(standing) {
  const [status, layout, keys] = JSON.parse(standing);
  Object.assign(byId("game").dataset, { status, layout });
  takeKeys(keys);
}

function keepingFocus(draw) {
  const focused = document.activeElement;
  draw();
  if (focused !== document.body && document.activeElement === document.body) focusFallback();
}

function focusFallback() {
  const dialog = document.querySelector("dialog[open]");
  const stop = dialog ? dialog.querySelector("button") : byId("screen").querySelector('.stage [tabindex="0"]');
  (stop ?? byId("screen")).focus({ preventScroll: true });
}

export function focus(selector) {
  const element = document.querySelector(selector);
  if (element) reveal(element);
  if (element?.matches("[role=grid] [data-cell]")) focusCell(element, true);
  else element?.focus();
}
