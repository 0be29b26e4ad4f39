// Only a slider's handle takes the arrow keys, and a click on its track does not focus it.

/** @param {MouseEvent} click */
function focusHandle({ target }) {
  const track = target instanceof Element ? target.closest(".course-controls .noUi-target") : null;
  const handle = track?.querySelector(".noUi-handle");
  if (handle instanceof HTMLElement) handle.focus({ preventScroll: true });
}

// Every explorer brings this script, and the page needs it once.
if (!document.body.dataset.courseExplorers) {
  document.body.dataset.courseExplorers = "ready";
  document.addEventListener("click", focusHandle);
}
