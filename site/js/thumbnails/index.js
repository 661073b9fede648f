// Asks Python for a game's picture when its row comes near the screen. The pictures live in a
// style sheet, so that redrawing a row does not lose its own.

const sheet = document.head.appendChild(document.createElement("style"));
/** @type {Set<string>} */
const asked = new Set();

const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      const key = target.getAttribute("data-picture");
      if (!isIntersecting || !key || asked.has(key)) continue;
      asked.add(key);
      window.lusoria.inbox.post(["act", "picture", key]);
    }
  },
  { rootMargin: "200px" },
);

export function watch() {
  for (const place of document.querySelectorAll("[data-picture]")) watcher.observe(place);
}

/**
 * @param {string} key
 * @param {string} svg
 */
export function show(key, svg) {
  const image = `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
  sheet.sheet?.insertRule(`.saved .thumbnail[data-picture="${CSS.escape(key)}"] { background-image: ${image}; }`);
}

export function clear() {
  watcher.disconnect();
  asked.clear();
  while (sheet.sheet?.cssRules.length) sheet.sheet.deleteRule(0);
}
