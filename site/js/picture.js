// The picture in the Share dialog as a PNG, which every chat shows and SVG is not.

import { refuse, say } from "./notices.js";

const [LEAST_SIDE, MOST_SIDE] = [1080, 2160];
const TYPE = "image/png";

export const canCopy = "ClipboardItem" in window;
export const canSend = navigator.canShare?.({ files: [new File([], "a.png", { type: TYPE })] }) ?? false;

/** @returns {Promise<Blob>} */
async function png() {
  const image = /** @type {HTMLImageElement} */ (document.getElementById("share-picture"));
  await image.decode();
  const { naturalWidth: width, naturalHeight: height } = image;
  const side = Math.max(width, height);
  const scale = Math.min(Math.max(2 * side, LEAST_SIDE), MOST_SIDE) / side;
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [Math.ceil(width * scale), Math.ceil(height * scale)];
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error())), TYPE));
}

export async function copy() {
  try {
    // Safari takes the item only during the tap, so it is handed a promise.
    await navigator.clipboard.write([new ClipboardItem({ [TYPE]: png() })]);
    say("Picture copied.", true);
  } catch {
    refuse("The browser would not copy the picture. Save it instead.");
  }
}

/** @param {string} filename */
export function save(filename) {
  png().then(
    (blob) => window.lusoria.sharing.download(filename, blob),
    () => refuse("The browser could not draw the picture."),
  );
}

/** Neither cancelling the share sheet nor a second tap while it opens is a refusal. @param {unknown} error */
export const isRefusal = (error) =>
  !(error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name));

/**
 * The link goes as text, since apps that take a file often drop a `url`.
 * @param {string} filename @param {string} link
 */
export async function send(filename, link) {
  try {
    await navigator.share({ files: [new File([await png()], filename, { type: TYPE })], text: link });
  } catch (error) {
    if (isRefusal(error)) refuse("The share sheet did not take the picture. Save it, and copy the link.");
  }
}
