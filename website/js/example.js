// A cell that can be edited and run in place: a lesson's own NumPy code, or its scratch cell.

import { Cell } from "./cell.js";
import { Draft } from "./draft.js";

/** @type {Record<string, string>} by id, what was run since the page was opened */
const ran = {};
/** @type {boolean[]} for each example, whether that differs from the lesson's code */
const isChanged = [];

/**
 * @param {HTMLElement} element
 * @param {number} index
 */
export function wakeExample(element, index) {
  const { name, cell: id = "" } = element.dataset;
  const isScratch = element.matches(".scratch");
  let outcome = "";
  const describe = () => (cell.isStale ? "Changed, and not run yet." : outcome);
  /** @type {Cell} */
  const cell = new Cell(element, `example:${name}`, () => draft.text, describe);
  const draft = new Draft(cell);
  const storedOutput = [...cell.result.childNodes];

  /** @param {string} source */
  async function run(source) {
    const status = await cell.run(source, ran);
    outcome = "";
    if (status !== "ran") return;
    ran[id] = source;
    isChanged[index] = source !== draft.original;
    outcome = cell.result.hasChildNodes() ? "Done." : "Done, with nothing to show.";
    if (isChanged.slice(0, index).includes(true)) outcome += " This follows your change further up.";
    else if (isChanged[index] && !isScratch) outcome += " Examples below will follow this if you run them.";
  }

  function forget() {
    delete ran[id];
    isChanged[index] = false;
    outcome = "";
    cell.result.replaceChildren(...storedOutput);
    cell.resultOf = draft.original;
  }

  forget();
  draft.reset.addEventListener("click", forget);
  draft.wake(isScratch ? "Your own code" : `Example ${index + 1}`, () => cell.submit(draft.text, run));
}
