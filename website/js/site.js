// Brings a page to life. Without this it is still whole, and only stands still.

import { wakeExercise } from "./exercise.js";
import { wakeExplorer } from "./explorer.js";
import { findAll } from "./page.js";
import { showProgress } from "./progress.js";
import { start } from "./python.js";

const SCROLLERS = "article :is(pre, .table-wrapper, .katex-display, .output)";

/** What scrolls sideways must take the focus, or the keyboard cannot scroll it. */
function letKeysScroll() {
  for (const element of findAll(document, SCROLLERS, HTMLElement)) {
    if (element.scrollWidth > element.clientWidth) element.tabIndex = 0;
    else element.removeAttribute("tabindex");
  }
}

if (document.querySelector("[data-live]")) start().catch(console.error);
findAll(document, ".explorer", HTMLElement).forEach(wakeExplorer);
findAll(document, ".exercise[data-live]", HTMLElement).forEach(wakeExercise);

showProgress();
addEventListener("storage", showProgress);
addEventListener("pageshow", showProgress); // the Back button may show the page as it was left

for (const article of document.querySelectorAll("article")) {
  new ResizeObserver(letKeysScroll).observe(article);
}
