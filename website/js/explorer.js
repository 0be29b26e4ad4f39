// Wires an explorer's controls to Python, and Python's frames to its panels.

import { find, findAll } from "./page.js";
import { Panel } from "./panel.js";
import { createPlayer } from "./player.js";
import { call } from "./python.js";

/**
 * @typedef {{typed?: Record<string, string>, dragged?: number[]}} Wish
 *
 * @typedef {object} Frame
 * @property {Record<string, number>} moved the notches that a wish came to
 * @property {Record<string, string>} texts
 * @property {string} readout
 * @property {boolean} is_complaint
 * @property {import("./paint.js").Marks} marks
 */

/** @param {HTMLElement} explorer */
export function wakeExplorer(explorer) {
  const fieldset = find(explorer, ".controls", HTMLFieldSetElement);
  const readout = find(explorer, ".readout", HTMLElement);
  const state = find(explorer, ".state", HTMLElement);
  const controls = findAll(explorer, ".control", HTMLElement).map((row) => ({
    input: /** @type {HTMLInputElement | HTMLSelectElement} */ (find(row, "[name]", HTMLElement)),
    box: findAll(row, ".box", HTMLInputElement).at(0),
  }));
  const opening = controls.map(({ input }) => input.value);
  const panels = findAll(explorer, ".panel", HTMLElement).map(
    (element) => new Panel(element, (dragged) => ask({ dragged })),
  );

  /** @type {Wish | undefined} what was asked for since the last frame was begun */
  let waiting;
  let isBusy = false;
  let isWell = false;

  /** @param {Wish} wish */
  async function ask(wish) {
    waiting = { ...waiting, ...wish, typed: { ...waiting?.typed, ...wish.typed } };
    if (isBusy) return;
    isBusy = true;
    while (waiting) {
      const next = waiting;
      waiting = undefined;
      const notches = Object.fromEntries(controls.map(({ input }) => [input.name, +input.value]));
      try {
        show(await call(explorer.dataset.live ?? "", { notches, ...next }), next);
      } catch (error) {
        console.error(error);
        isWell = false;
        state.textContent = "Python could not run, so the picture stands still. Try reloading.";
      }
    }
    isBusy = false;
  }

  /**
   * @param {Frame} frame
   * @param {Wish} wish
   */
  function show({ moved, texts, readout: text, is_complaint, marks }, { typed = {} }) {
    for (const { input, box } of controls) {
      if (input.name in moved) input.value = String(moved[input.name]);
      if (!box) continue;
      // A box is left alone unless its own control has moved, since someone may be typing there.
      if (input.name in typed || input.ariaValueText !== texts[input.name]) {
        box.value = texts[input.name];
      }
      input.ariaValueText = texts[input.name];
    }
    readout.textContent = text;
    readout.classList.toggle("complaint", is_complaint);
    for (const panel of panels) panel.show(marks);
    if (!isWell) goLive();
  }

  function goLive() {
    isWell = true;
    explorer.classList.add("live");
    fieldset.disabled = false;
    state.textContent = panels.some(({ handle }) => handle) ? "You can also drag the ringed point." : "";
  }

  for (const { input, box } of controls) {
    input.addEventListener("input", () => ask({}));
    box?.addEventListener("change", () => ask({ typed: { [input.name]: box.value } }));
  }
  const player = createPlayer(explorer, () => ask({}));
  find(explorer, ".reset", HTMLElement).addEventListener("click", () => {
    player?.pause();
    controls.forEach(({ input }, i) => (input.value = opening[i]));
    ask({});
  });
  state.textContent = "The sliders will wake up when Python has loaded…";
  ask({});
}
