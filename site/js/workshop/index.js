// The bot workshop's glue, loaded on demand by lusoria/browser/workshop.

import { Editor } from "./editor.js";
import { Runner } from "./runner.js";

export function open(editorId, packages) {
  const { post } = window.lusoria.inbox;
  window.lusoria.jobs.endIfIdle();
  const runner = new Runner(JSON.parse(packages));
  const act = (name, value) => post(["act", name, value]);
  const editor = new Editor(document.getElementById(editorId), act);
  return {
    show(details) {
      editor.show(...JSON.parse(details));
      runner.prepare();
    },
    change: (code) => editor.change(code),
    mark: (details) => editor.mark(...JSON.parse(details)),
    goTo: (line) => editor.goTo(line),
    run(order) {
      runner.run(order, (kind, payload) =>
        kind === "progress" ? post(["job", 0], payload) : act(`run:${kind}`, payload ?? ""),
      );
    },
    stop: () => runner.stop(),
    close() {
      runner.close();
      editor.destroy();
    },
  };
}
