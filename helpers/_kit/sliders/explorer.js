// Two things that JupyterLab does not do for an explorer. This runs whenever one appears.

/**
 * Only a slider's handle takes the arrow keys, and a click on its track does not focus it.
 * @param {Event} click
 */
function focusHandle({ target }) {
  const track = target instanceof Element ? target.closest(".noUi-target") : null;
  const handle = track?.querySelector(".noUi-handle");
  if (handle instanceof HTMLElement) handle.focus({ preventScroll: true });
}

/**
 * Shift + Enter holds the next cell still, so the explorer grows upwards, out of the window.
 * @param {Element} explorer
 */
function keepInViewWhileItGrows(explorer) {
  const cell = explorer.closest(".jp-Cell");
  const watcher = new ResizeObserver(() => {
    if (cell?.matches(".jp-mod-active, :has(+ .jp-mod-active)")) {
      explorer.scrollIntoView({ block: "nearest" });
    }
  });
  watcher.observe(explorer);
  setTimeout(() => watcher.disconnect(), 1000);
}

for (const explorer of document.querySelectorAll(".course-explorer:not([data-ready])")) {
  explorer.setAttribute("data-ready", "");
  explorer.addEventListener("click", focusHandle);
  keepInViewWhileItGrows(explorer);
}
