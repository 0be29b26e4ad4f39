// Brings a page to life. Without this it is still whole, and only stands still.

import { wakeCommands } from "./commands.js";
import { wakeExample } from "./example.js";
import { showLoadedAnswer, wakeExercise } from "./exercise.js";
import { wakeExplorer } from "./explorer.js";
import { findAll } from "./page.js";
import { keepPlace, showPlace } from "./place.js";
import { showProgress } from "./progress.js";
import { markScrollers, showTarget } from "./scrolling.js";
import { wakeTransfer } from "./transfer.js";

findAll(document, ".explorer", HTMLElement).forEach(wakeExplorer);
findAll(document, ".exercise[data-live]", HTMLElement).forEach(wakeExercise);
findAll(document, ".exercise:not([data-live])", HTMLElement).forEach(showLoadedAnswer);
findAll(document, ".example", HTMLElement).forEach(wakeExample);
findAll(document, ".commands", HTMLElement).forEach(wakeCommands);
findAll(document, ".transfer", HTMLElement).forEach(wakeTransfer);

for (const show of [showProgress, showPlace]) {
  show();
  addEventListener("storage", show);
  addEventListener("pageshow", show); // the Back button may show the page as it was left
}

markScrollers();
showTarget();
keepPlace();
