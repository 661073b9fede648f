// The code editor. Each document keeps its own undo history and selection.
import { indentWithTab, isolateHistory } from "@codemirror/commands";
import { python, pythonLanguage } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { Annotation, EditorState, Prec, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--terracotta)" },
  { tag: [tags.string, tags.special(tags.string)], color: "var(--verdigris)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--ochre)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: "var(--lapis)" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "var(--lapis)", fontWeight: "600" },
]);

const fromOutside = Annotation.define();
const lightLines = StateEffect.define();
const litLine = Decoration.line({ class: "workshop-lit-line" });
const litLines = StateField.define({
  create: () => Decoration.none,
  update(lit, change) {
    const lines = change.effects.find((effect) => effect.is(lightLines))?.value;
    if (lines) return Decoration.set(lines.map((line) => litLine.range(line.from)), true);
    return change.docChanged ? Decoration.none : lit;
  },
  provide: (field) => EditorView.decorations.from(field),
});

// Indentation is meaning in Python, so a wrapped line carries on to the right of its start.
const hangingIndents = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const indents = [];
  for (let number = 1; number <= doc.lines; number++) {
    const { from, text } = doc.line(number);
    const style = `--hang:${Math.min(text.length - text.trimStart().length, 24) + 2}ch`;
    if (text.length > 40) indents.push(Decoration.line({ attributes: { style } }).range(from));
  }
  return Decoration.set(indents);
});

export class Editor {
  #view;
  #extensions;
  #others = new Map();
  #key = null;
  #members = [];

  constructor(parent, { onEdit, onRun }) {
    const run = (kind) => () => (onRun(kind), true);
    this.#extensions = [
      Prec.highest(keymap.of([{ key: "Mod-Enter", run: run("one"), shift: run("many") }])),
      basicSetup,
      keymap.of([indentWithTab]),
      python(),
      pythonLanguage.data.of({ autocomplete: (context) => this.#complete(context) }),
      indentUnit.of("    "),
      syntaxHighlighting(colours),
      litLines,
      EditorView.lineWrapping,
      hangingIndents,
      EditorView.contentAttributes.of({
        "aria-label": "Your bot's Python code. Press Escape, then Tab, to leave the editor.",
        tabindex: "0",
      }),
      EditorView.updateListener.of((update) => {
        const isTyped = update.transactions.some((each) => !each.annotation(fromOutside));
        if (update.docChanged && isTyped) onEdit(update.state.doc.toString());
      }),
    ];
    this.#view = new EditorView({ parent });
  }

  /** Show the document stored under `key`, if any. Other text than it had can be undone. */
  show(key, code, members) {
    const view = this.#view;
    this.#members = members;
    if (key !== this.#key || !key) {
      if (this.#key) this.#others.set(this.#key, view.state);
      this.#key = key;
      view.setState(
        this.#others.get(key) ?? EditorState.create({ doc: code, extensions: this.#extensions }),
      );
    }
    if (view.state.doc.toString() !== code) {
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: code },
        annotations: [fromOutside.of(true), isolateHistory.of("full")],
      });
    }
  }

  /** Underline `faults`, which are [line, reason], and light the lines that printed. */
  mark(faults, printing) {
    const diagnostics = faults.flatMap(([number, message]) =>
      this.#lines([number]).map(({ from, to, text }) => ({
        from: from + text.length - text.trimStart().length,
        to,
        severity: "error",
        message,
      })),
    );
    const lighting = { effects: lightLines.of(this.#lines(printing)) };
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics), lighting);
  }

  goTo(number) {
    for (const { to } of this.#lines([number])) {
      const effects = EditorView.scrollIntoView(to, { y: "center" });
      this.#view.dispatch({ selection: { anchor: to }, effects });
    }
    this.#view.focus();
  }

  destroy() {
    this.#view.destroy();
  }

  #lines(numbers) {
    const { doc } = this.#view.state;
    return numbers.filter((number) => number >= 1 && number <= doc.lines).map((n) => doc.line(n));
  }

  #complete(context) {
    const typed = context.matchBefore(/\bseen\.\w*/);
    if (!typed) return null;
    const options = this.#members.map(([label, parameters, type, info]) => ({
      label,
      detail: parameters || type,
      type: parameters ? "method" : "property",
      info,
    }));
    return { from: typed.from + "seen.".length, options, validFor: /^\w*$/ };
  }
}
