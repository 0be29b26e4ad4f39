// The code editor. It is large, so only the lessons load it.

import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const WRITTEN = "written"; // by the page, and not typed

/**
 * @param {import("./draft.js").EditorOptions} options
 * @returns {import("./draft.js").Editor}
 */
export function createEditor({ text, attributes, onEdit, onSubmit }) {
  const submit = () => (onSubmit(), true);
  /** @type {EditorView} */
  const view = new EditorView({
    doc: text,
    extensions: [
      pythonLanguage,
      syntaxHighlighting(classHighlighter),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      lineNumbers(),
      EditorView.lineWrapping,
      history(),
      keymap.of([
        { key: "Shift-Enter", run: submit },
        { key: "Mod-Enter", run: submit },
        { key: "Tab", run: indentMore, shift: indentLess },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.contentAttributes.of({ ...attributes, tabindex: "0" }),
      // Someone who only tabs through the page must not be caught here, nor indent the stub.
      EditorView.domEventObservers({
        blur: () => view.setTabFocusMode(true),
        pointerdown: () => view.setTabFocusMode(false),
      }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (!docChanged) return;
        view.setTabFocusMode(!view.hasFocus);
        if (!transactions.some((one) => one.isUserEvent(WRITTEN))) onEdit(state.doc.toString());
      }),
    ],
  });
  view.setTabFocusMode(true);
  return {
    element: view.dom,
    write(insert) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert }, userEvent: WRITTEN });
    },
  };
}
