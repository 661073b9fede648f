// The ARIA grid pattern: one tab stop, and arrow keys between the cells.

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const LEAPS = { Home: [-Infinity, 0], End: [Infinity, 0], PageUp: [0, -Infinity], PageDown: [0, Infinity] };
const clamp = (index, list) => list[Math.max(0, Math.min(list.length - 1, index))];

/** Give the board one tab stop, on `cell` where it still exists, and return it. */
export function ensureTabStop(stage, cell) {
  const cells = "[role=grid] [data-cell]";
  const wanted = cell && stage.querySelector(`${cells}[data-cell="${CSS.escape(cell)}"]`);
  const stop = wanted || stage.querySelector('[tabindex="0"]') || stage.querySelector(cells);
  if (stop) stage.removeAttribute("tabindex");
  else stage.tabIndex = 0;
  if (stop?.matches(cells)) makeTabStop(stop);
  return stop ?? stage;
}

function makeTabStop(cell) {
  for (const other of cell.closest("[role=grid]").querySelectorAll('[data-cell][tabindex="0"]')) {
    if (other !== cell) other.setAttribute("tabindex", "-1");
  }
  cell.setAttribute("tabindex", "0");
}

export function focusCell(cell, reveal) {
  if (!cell.closest("[role=grid]")) return;
  makeTabStop(cell);
  // Browsers take a scripted focus for a keyboard's, and would ring the first cell clicked.
  cell.focus(reveal ? { preventScroll: true } : { preventScroll: true, focusVisible: false });
  if (reveal) cell.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** Move the focus as `key` asks. A grid with `data-turned` shows its rows as columns. */
export function moveFocus(cell, key) {
  const step = STEPS[key] ?? LEAPS[key];
  const grid = cell.closest("[role=grid]");
  if (!step || !grid) return false;
  const [along, across] = "turned" in grid.dataset ? [step[1], step[0]] : step;
  const rows = [...grid.querySelectorAll("[role=row]")];
  const row = cell.closest("[role=row]");
  const column = [...row.querySelectorAll("[data-cell]")].indexOf(cell);
  const target = clamp(rows.indexOf(row) + across, rows);
  focusCell(clamp(column + along, target.querySelectorAll("[data-cell]")) ?? cell, true);
  return true;
}
