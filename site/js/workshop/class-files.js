// A class's files, as they are chosen, dropped or pasted. Python takes them on the act "files".

/** @typedef {[path: string, file: File]} Named */

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Named[]>}
 */
async function filesIn(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    const file = await new Promise((...done) => /** @type {FileSystemFileEntry} */ (entry).file(...done));
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {Named[]} */
  const found = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((...done) => reader.readEntries(...done));
    if (!some.length) return found.length ? found : [[`${entry.fullPath.slice(1)}/`, new File([], "")]];
    found.push(...(await Promise.all(some.map(filesIn))).flat());
  }
}

/**
 * @param {FileList | null} files
 * @returns {Named[]}
 */
const named = (files) => [...(files ?? [])].map((file) => [file.webkitRelativePath || file.name, file]);

/** @param {(act: string, value: string) => void} tell */
export function watchClass(tell) {
  const watching = new AbortController();
  /** @type {Uint8Array[]} */
  let contents = [];

  /** @param {Named[] | Promise<Named[]>} given */
  async function take(given) {
    try {
      const files = (await given).filter(([path]) => !/(^|\/)\./.test(path));
      const size = files.reduce((sum, [, file]) => sum + file.size, 0);
      const read = size > BUILD.fileLimit ? [] : await Promise.all(files.map(([, file]) => file.arrayBuffer()));
      contents = read.map((buffer) => new Uint8Array(buffer));
      tell("files", JSON.stringify([size, files.map(([path]) => path)]));
    } catch {
      tell("run:refused", "The browser could not read those files.");
    }
  }

  /**
   * Ahead of the page's own listeners, which would open the first file alone.
   * @template {keyof DocumentEventMap} Kind
   * @param {Kind} kind
   * @param {(event: DocumentEventMap[Kind]) => Named[] | Promise<Named[]> | null} filesOf
   */
  function intercept(kind, filesOf) {
    /** @param {DocumentEventMap[Kind]} event */
    const listener = (event) => {
      const files = document.querySelector("dialog[open]") ? null : filesOf(event);
      if (!files) return;
      event.preventDefault();
      event.stopPropagation();
      take(files);
    };
    document.addEventListener(kind, listener, { signal: watching.signal });
  }

  intercept("input", ({ target }) => {
    if (!(target instanceof HTMLInputElement && target.files?.length)) return null;
    const files = named(target.files);
    target.value = "";
    return files;
  });
  intercept("paste", ({ clipboardData: data }) =>
    data?.files.length && !data.types.includes("text/plain") ? named(data.files) : null,
  );
  intercept("drop", ({ dataTransfer: data }) => {
    if (!data?.files.length) return null;
    const entries = [...data.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    return entries.length ? Promise.all(entries.map(filesIn)).then((found) => found.flat()) : named(data.files);
  });
  const folder = Object.assign(document.createElement("input"), { type: "file", webkitdirectory: true });
  folder.oninput = () => take(named(folder.files)).then(() => Object.assign(folder, { value: "" }));

  return {
    content: (/** @type {number} */ number) => contents[number],
    chooseFolder: () => folder.click(),
    close: () => watching.abort(),
  };
}
