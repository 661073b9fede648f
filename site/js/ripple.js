// Motion apart from state. On a board with `data-ripples`, a cell whose `data-state` has just changed gets
// `data-rippled`, and in `--ripple` its distance from the followed cell. The board's styles do the rest.

const MOST_CELLS = 1000;

/** @param {Element | null} cell */
const placeOf = (cell) => cell?.getAttribute("data-cell")?.split(",").map(Number);

/** @param {MutationRecord[]} changes */
function ripple(changes) {
  if (changes.length > MOST_CELLS) return;
  const origin = placeOf(document.querySelector("[data-ripples] [data-follow]"));
  if (!origin) return;
  for (const { target } of changes) {
    if (!(target instanceof HTMLElement)) continue;
    const [x, y] = placeOf(target) ?? origin;
    target.style.setProperty("--ripple", Math.hypot(x - origin[0], y - origin[1]).toFixed(1));
    target.toggleAttribute("data-rippled", true);
  }
}

/** @param {Element} root */
export function watchRipples(root) {
  new MutationObserver(ripple).observe(root, { subtree: true, attributeFilter: ["data-state"] });
}
