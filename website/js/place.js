// Where the reader left off: noted in the lessons, and offered on the front page.

import { create, findAll, lessonAt, resolve, settings } from "./page.js";
import { loadPlace, savePlace } from "./storage.js";

const PAUSE = 300; // milliseconds without scrolling

export function keepPlace() {
  const lesson = lessonAt(location.href, settings.lessons);
  if (!lesson) return;
  const sections = findAll(document, "article section section", HTMLElement);
  const note = () => {
    const section = sections.findLast((one) => one.getBoundingClientRect().top < innerHeight / 2);
    const heading = section?.querySelector("h2, h3")?.textContent.replace(/¶$/, "");
    savePlace({ page: lesson.page, anchor: section?.id ?? "", heading: heading ?? "" });
  };
  let timer = 0;
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = window.setTimeout(note, PAUSE);
  });
  // A glance at the top of the same lesson must not cost the place in it.
  if (loadPlace()?.page !== lesson.page) note();
}

export function showPlace() {
  const place = loadPlace();
  const lesson = settings.lessons.find(({ page }) => page === place?.page);
  if (!place || !lesson) return;
  for (const line of findAll(document, ".place", HTMLElement)) {
    const href = `${resolve(lesson.page)}#${place.anchor}`;
    const textContent = [lesson.title, place.heading].filter(Boolean).join(": ");
    line.replaceChildren("You left off at ", create("a", { href, textContent }));
    line.hidden = false;
  }
}
