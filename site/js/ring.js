// A long press made visible: a ring, wider than the finger, that closes as the time runs out and then bursts.

const BURST_MS = 250;

/**
 * @param {number} x
 * @param {number} y
 */
export function showRing(x, y) {
  const ring = document.createElement("div");
  ring.className = "press-ring";
  ring.style.translate = `${x}px ${y}px`;
  document.body.append(ring);
  const remove = () => ring.remove();
  return {
    remove,
    burst() {
      ring.classList.add("taken");
      setTimeout(remove, BURST_MS);
    },
  };
}
