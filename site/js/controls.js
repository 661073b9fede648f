// Buttons, forms, inputs and files, through one listener of each kind.

import { watchDoubleTaps } from "./double-taps.js";
import { isConnected, post } from "./inbox.js";
import { prepare } from "./jobs.js";
import { clearRefusal, refuse } from "./notices.js";
import { openCard, watchPanel } from "./panel.js";
import { importScript } from "./start/downloads.js";
import { zoomByButton } from "./viewport.js";

const fieldsOf = (form) => (form ? Object.fromEntries([...new FormData(form)].filter(([, value]) => typeof value === "string")) : {});

function act(name, value, form) {
  clearRefusal();
  post(["act", name, value, fieldsOf(form)]);
}

// Python refuses a file by its size, so one past the limit is never read.
async function sendFile(kind, name, file) {
  clearRefusal();
  if (file.type.startsWith("image/") && isConnected()) prepare();
  try {
    const bytes = file.size > BUILD.fileLimit ? undefined : new Uint8Array(await file.arrayBuffer());
    post([kind, name, file.size], bytes);
  } catch {
    refuse(`The browser could not read ${file.name}.`);
  }
}

export function watchControls() {
  watchDoubleTaps();
  watchPanel();
  addEventListener("click", ({ target }) => {
    if (target.id === "dialog" && target.dataset.pressed) return act("shell:close", "");
    if (target.id === "refusal") return clearRefusal();
    if (target.id === "share-link") return target.select();
    const button = target.closest?.("[data-act]:not(form, input, select, textarea), [data-card], .menu a");
    if (!button || button.getAttribute("aria-disabled") === "true") return;
    const { act: name, value = "", card } = button.dataset;
    if (button.closest(".menu") && !button.closest("[data-stays]")) act("shell:close", "");
    if (card) openCard(card);
    else if (name === "zoom") zoomByButton(value);
    else if (name === "print") print();
    else if (name) act(name, value, button.closest("form"));
  });

  addEventListener("submit", (event) => {
    event.preventDefault();
    if (event.target.dataset.act) act(event.target.dataset.act, "", event.target);
  });

  addEventListener("input", ({ target }) => {
    const name = target.dataset?.act;
    if (target.type === "file" && target.files.length) {
      const [file] = target.files;
      sendFile(name ? "picked" : "file", name ?? file.name, file);
      target.value = "";
    } else if (name) {
      act(name, target.type === "checkbox" && !target.checked ? "" : target.value, target.form);
    }
  });

  const dialog = document.getElementById("dialog");
  // Selecting text and letting go outside the dialog is no click on its backdrop.
  dialog.addEventListener("pointerdown", ({ target }) => (dialog.dataset.pressed = target === dialog ? "yes" : ""));
  dialog.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    act("shell:close", "");
  });
  dialog.addEventListener("cancel", (event) => {
    if (event.target !== dialog) return;
    event.preventDefault();
    act("shell:close", "");
  });

  addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const [file] = event.dataTransfer.files;
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    sendFile("file", file.name, file);
  });
  addEventListener("paste", (event) => {
    const { files: [file], types } = event.clipboardData;
    // Cells copied from a spreadsheet come as a picture too, and a field wants their text.
    if (!file || (types.includes("text/plain") && event.target.closest?.("input, textarea"))) return;
    event.preventDefault();
    sendFile("file", file.name, file);
  });
  if (location.search === "?source=share") {
    importScript("screenshot").then((script) => script.takeShared()).then((file) => file && sendFile("file", file.name, file));
  }
}
