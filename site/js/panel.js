// Between a game's board and its panel, which on a phone lies below the screen's edge.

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

/** Something has started to play. Whoever is typing in the panel is left there. */
export function showBoard() {
  const focused = document.activeElement;
  if (focused?.matches(TYPED_INTO)) return;
  if (focused?.closest("#below")) focusBoard();
  scrollTo(0, 0);
}

/** @param {number} index */
function showCard(index) {
  const card = document.querySelectorAll("#panel [data-tab]")[index];
  if (!(card instanceof HTMLElement)) return;
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  card.scrollIntoView({ block: "start", behavior: isCalm ? "instant" : "smooth" });
  if (!keyedInto) return;
  card.tabIndex = -1;
  card.focus({ preventScroll: true });
}

/** @param {MouseEvent} event */
function onClick({ target, detail }) {
  if (!(target instanceof Element)) return;
  const tab = target.closest("[data-card]");
  if (tab) showCard(Number(tab.getAttribute("data-card")));
  else if (target.closest("#to-board")) showBoard();
  else if (detail && target.closest("#panel button[data-act]")) focusBoard();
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
  window.addEventListener("pointerdown", () => {
    keyedInto = null;
  });
}
