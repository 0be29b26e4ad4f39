// A cell that can be edited and run in place: a lesson's own NumPy code, or its scratch cell.

import { Cell } from "./cell.js";
import { Draft } from "./draft.js";
import { find } from "./page.js";

const PATIENCE = 60; // seconds

/** @type {Record<string, string>} by id, what was run since the page was opened */
const ran = {};

/**
 * @param {HTMLElement} element
 * @param {number} index
 */
export function wakeExample(element, index) {
  const { name, cell: id = "" } = element.dataset;
  /** @type {Cell} */
  const cell = new Cell(element, `example:${name}`, describe);
  const draft = new Draft(cell);
  const stop = find(element, ".stop", HTMLElement);
  const isScratch = element.matches(".scratch");
  const storedOutput = [...cell.result.childNodes];
  /** @type {string | undefined} the text whose result is shown, unless that is the stored one */
  let shown;
  let hasRun = false;

  function describe() {
    const isStale = draft.text !== (shown ?? draft.original);
    element.classList.toggle("stale", isStale);
    if (isStale) return "Changed, and not run yet.";
    if (shown === undefined || !hasRun) return "";
    const done = cell.result.hasChildNodes() ? "Done." : "Done, with nothing to show.";
    return isScratch || shown === draft.original ? done : `${done} The pictures do not follow your change.`;
  }

  /** @param {string} source */
  async function run(source) {
    const stopper = new AbortController();
    stop.onclick = () => stopper.abort();
    stop.hidden = false;
    const status = await cell.run(source, ran, { seconds: PATIENCE, signal: stopper.signal });
    stop.hidden = true;
    [shown, hasRun] = [source, status === "ran"];
    if (hasRun) ran[id] = source;
  }

  draft.reset.addEventListener("click", () => {
    delete ran[id];
    shown = undefined;
    cell.result.replaceChildren(...storedOutput);
  });
  const label = isScratch ? "Your own code" : `Example ${index + 1}`;
  draft.wake(label, () => cell.submit(draft.text, run));
}
