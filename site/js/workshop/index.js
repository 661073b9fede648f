// The bot workshop's glue, loaded on demand by lusoria/browser/workshop.

import { watchClass } from "./class-files.js";
import { Editor } from "./editor.js";
import { Runner } from "./runner.js";

const act = (name, value) => window.lusoria.inbox.post(["act", name, value]);

export const watchFiles = () => watchClass(act);

export function openRunner(packages) {
  window.lusoria.jobs.endIfIdle();
  return new Runner(JSON.parse(packages));
}

export function openEditor(editorId) {
  const editor = new Editor(document.getElementById(editorId), act);
  return {
    show: (details) => editor.show(...JSON.parse(details)),
    change: (code) => editor.change(code),
    mark: (details) => editor.mark(...JSON.parse(details)),
    goTo: (line) => editor.goTo(line),
    close: () => editor.destroy(),
  };
}
