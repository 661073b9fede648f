// A game's panel of cards. Where it has no room beside the board, one card at a time is lent to a sheet.

import { placeNotices } from "./notices.js";

const TYPED_INTO = "input:not([type=checkbox], [type=radio], [type=range]), textarea";
const LIVE_CHOICE = "#game :is(select, [type=radio], [type=checkbox])[data-act]";
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
/** @type {EventTarget | null} */
let keyedInto = null;

function focusBoard() {
  const stop = document.querySelector('#game .stage[tabindex="0"], #game .stage [tabindex="0"]');
  const options = { preventScroll: true, focusVisible: keyedInto !== null };
  if (stop instanceof HTMLElement || stop instanceof SVGElement) stop.focus(options);
}

const sheet = () => /** @type {HTMLDialogElement | null} */ (document.getElementById("sheet"));
const panel = () => /** @type {HTMLElement} */ (document.getElementById("panel"));

/** @param {string} name */
export function openCard(name) {
  const dialog = sheet();
  if (!dialog?.firstElementChild) return;
  // A rule outlasts the redrawing of the cards, which an attribute on one would not.
  dialog.firstElementChild.textContent = `#sheet [data-tab]:not([data-tab="${CSS.escape(name)}"]) { display: none; }`;
  dialog.setAttribute("aria-label", name);
  dialog.append(panel());
  dialog.onclose = () => dialog.open || closeSheet();
  dialog.showModal();
  dialog.scrollTop = 0;
  placeNotices();
}

export function closeSheet() {
  const dialog = sheet();
  if (!dialog?.contains(panel())) return;
  dialog.close();
  dialog.before(panel());
  placeNotices();
}

/** Bring out whichever of the board and the cards holds an element. @param {Element} element */
export function reveal(element) {
  const card = element.closest("#panel [data-tab]");
  if (!card) closeSheet();
  else if (!card.checkVisibility()) openCard(card.getAttribute("data-tab") ?? "");
}

/** Something has started to play. Whoever is typing in the panel, or stepping a number there, is left there. */
export function showBoard() {
  const focused = document.activeElement;
  if (!sheet()?.open && !focused?.closest("#panel")) return;
  if (focused?.matches(TYPED_INTO) || focused?.closest("[data-stays]")) return;
  closeSheet();
  focusBoard();
}

/** @param {MouseEvent} event */
function onClick({ target, detail }) {
  if (!(target instanceof Element)) return;
  const acts = target.closest('#panel button[data-act]:not([aria-disabled="true"], [data-stays] *)');
  if (acts || target.matches("#sheet, #sheet > button, #sheet > button *")) closeSheet();
  if (acts && detail) focusBoard();
}

/** Arrows step through a closed menu, and each step is a choice, so that menu keeps the keys. @param {Event} event */
function onChoice({ target }) {
  if (!(target instanceof Element && target.matches(LIVE_CHOICE))) return;
  if (!(target === keyedInto && target.matches("select"))) focusBoard();
}

/** A choice may give a secret away, so arrows only move among the options, and Space takes one. @param {KeyboardEvent} event */
function onKey(event) {
  const { target, key } = event;
  keyedInto = target;
  if (!(key in ARROWS && target instanceof HTMLInputElement && target.type === "radio")) return;
  if (!target.matches(LIVE_CHOICE)) return;
  event.preventDefault();
  const group = [...(target.closest("fieldset")?.querySelectorAll("input") ?? [])];
  group.at((group.indexOf(target) + ARROWS[key]) % group.length)?.focus();
}

/** These run before the control acts, so that the page may still send the focus elsewhere. */
export function watchPanel() {
  window.addEventListener("click", onClick, true);
  window.addEventListener("input", onChoice, true);
  window.addEventListener("keydown", onKey, true);
  matchMedia("(orientation: landscape)").addEventListener("change", closeSheet);
  window.addEventListener("pointerdown", () => {
    keyedInto = null;
  });
}
