// The Play button, which moves an explorer's count of steps from where it begins to its end.

import { find, findAll } from "./page.js";

const SECONDS = 8;
// Most happens in the first steps, so the count starts slowly and gathers speed.
const EASING = 2;

/**
 * @param {HTMLElement} explorer
 * @param {() => void} redraw
 */
export function createPlayer(explorer, redraw) {
  const [button] = findAll(explorer, ".play", HTMLButtonElement);
  if (!button) return undefined;
  const slider = find(explorer, `[name="${button.value}"]`, HTMLInputElement);
  const readout = find(explorer, ".readout", HTMLElement);
  let frame = 0;
  /** @type {string | undefined} the notch that a pause left it on */
  let pausedAt;

  function pause() {
    if (frame) pausedAt = slider.value === slider.max ? undefined : slider.value;
    cancelAnimationFrame(frame);
    frame = 0;
    button.textContent = "Play";
    readout.ariaLive = null;
  }

  function play() {
    const last = +slider.max;
    const head = slider.value === pausedAt ? (+slider.value / last) ** (1 / EASING) : 0;
    const began = performance.now() - 1000 * SECONDS * head;
    button.textContent = "Pause";
    readout.ariaLive = "off"; // or a screen reader would say every step
    const advance = () => {
      const share = Math.min((performance.now() - began) / (1000 * SECONDS), 1);
      const notch = String(Math.round(last * share ** EASING));
      if (notch !== slider.value) {
        slider.value = notch;
        redraw();
      }
      if (share < 1) frame = requestAnimationFrame(advance);
      else pause();
    };
    advance();
  }

  button.addEventListener("click", () => (frame ? pause() : play()));
  for (const kind of ["input", "pointerdown"]) slider.parentElement?.addEventListener(kind, pause);
  return { pause };
}
