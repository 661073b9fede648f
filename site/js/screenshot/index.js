// Decodes a screenshot for Python, and tells it where the picture is tapped.

const SHARED = "lusoria shared";
let image = new Image();

/**
 * Gives JSON: [address, width, height], with no size if the picture is damaged. Nothing is decoded yet.
 * @param {Bytes} bytes
 */
export async function open(bytes) {
  image = new Image();
  await new Promise((resolve) => {
    image.onload = image.onerror = resolve;
    image.src = URL.createObjectURL(new Blob([bytes]));
  });
  return JSON.stringify([image.src, image.naturalWidth, image.naturalHeight]);
}

/**
 * @param {number} width
 * @param {number} height
 */
export function pixels(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, width, height);
  return pen.getImageData(0, 0, width, height).data;
}

/** The file that another app has shared, which the service worker left in a cache. */
export async function takeShared() {
  const response = await caches.match("shared", { cacheName: SHARED });
  const file = response && new File([await response.blob()], "the shared picture");
  await caches.delete(SHARED);
  return file;
}

window.addEventListener("click", ({ target, clientX, clientY }) => {
  const picture = target instanceof Element && target.closest("[data-point]");
  if (!picture) return;
  const { left, top, width, height } = picture.getBoundingClientRect();
  const point = `${(clientX - left) / width} ${(clientY - top) / height}`;
  window.lusoria.inbox.post(["act", picture.getAttribute("data-point"), point, {}]);
});
