// The code editor. Python keeps its undo stack.
import { autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, indentWithTab } from "@codemirror/commands";
import { python, pythonLanguage } from "@codemirror/lang-python";
import {
  HighlightStyle, bracketMatching, foldGutter, foldKeymap, indentOnInput, indentUnit, syntaxHighlighting,
} from "@codemirror/language";
import { lintKeymap, setDiagnostics } from "@codemirror/lint";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { Annotation, EditorState, Prec, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration, EditorView, crosshairCursor, drawSelection, dropCursor, highlightActiveLine,
  highlightActiveLineGutter, highlightSpecialChars, keymap, lineNumbers, rectangularSelection,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";

// CodeMirror's `basicSetup`, less its history.
const basics = [
  lineNumbers(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  foldGutter(),
  drawSelection(),
  dropCursor(),
  EditorState.allowMultipleSelections.of(true),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  autocompletion(),
  rectangularSelection(),
  crosshairCursor(),
  highlightActiveLine(),
  highlightSelectionMatches(),
  keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...foldKeymap, ...lintKeymap]),
];
const TYPING = ["input.type", "delete.backward", "delete.forward"];
// What a browser's menu, or a phone's keyboard, sends.
const HISTORY_INPUTS = { historyUndo: "undo", historyRedo: "redo" };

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
  #members = [];

  constructor(parent, act) {
    const send = (name, value = "") => () => (act(name, value), true);
    this.#extensions = [
      Prec.highest(keymap.of([
        { key: "Mod-Enter", run: send("run", "one"), shift: send("run", "many") },
        { key: "Mod-z", run: send("undo"), shift: send("redo") },
        { key: "Mod-y", run: send("redo") },
      ])),
      EditorView.domEventHandlers({
        beforeinput: ({ inputType }) => inputType in HISTORY_INPUTS && send(HISTORY_INPUTS[inputType])(),
      }),
      basics,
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
        const { docChanged, transactions, startState, state } = update;
        if (!docChanged || transactions.every((each) => each.annotation(fromOutside))) return;
        const isTyped = transactions.some((each) => TYPING.some((kind) => each.isUserEvent(kind)));
        act(isTyped && startState.selection.main.empty ? "type" : "edit", state.doc.toString());
      }),
    ];
    this.#view = new EditorView({ parent });
  }

  show(code, members) {
    this.#members = members;
    this.#view.setState(EditorState.create({ doc: code, extensions: this.#extensions }));
  }

  /** Replace only the stretch that differs, and put the caret at its end. */
  change(code) {
    const old = this.#view.state.doc.toString();
    let [from, to, end] = [0, old.length, code.length];
    while (from < to && from < end && old[from] === code[from]) from++;
    while (from < to && from < end && old[to - 1] === code[end - 1]) [to, end] = [to - 1, end - 1];
    this.#view.dispatch({
      changes: { from, to, insert: code.slice(from, end) },
      selection: { anchor: end },
      scrollIntoView: true,
      annotations: fromOutside.of(true),
    });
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
