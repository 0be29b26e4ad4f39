// Ticks in the lists of lessons, and the line that says where to go on.

import { create, findAll, resolve, settings } from "./page.js";
import { load } from "./storage.js";

const LISTS = ".sidebar-tree a, article td > p > a:only-child";
// A number and a name. The glossary's bare numbers get no ticks.
const TITLE = /^\d\d /;

/** @param {import("./page.js").Lesson} lesson */
function tally(lesson) {
  const statuses = lesson.exercises.map((name) => load(name)?.status);
  return {
    ...lesson,
    solved: statuses.filter((status) => status === "correct").length,
    isBegun: statuses.some((status) => status === "correct" || status === "incorrect"),
    unsolved: lesson.exercises.find((_, i) => statuses[i] !== "correct"),
  };
}

/** @param {ReturnType<typeof tally>[]} lessons */
function showTicks(lessons) {
  for (const old of document.querySelectorAll(".ticks")) old.remove();
  for (const link of findAll(document, LISTS, HTMLAnchorElement)) {
    // A host may serve a page without its ".html", and the link to this page is "#".
    const address = link.href.replace(/(\.html)?(\?.*)?(#.*)?$/, ".html");
    const lesson = lessons.find(({ page }) => resolve(page) === address);
    if (!lesson?.isBegun || !TITLE.test(link.text)) continue;
    const { solved, exercises, unsolved } = lesson;
    link.append(
      create("span", {
        className: `ticks${unsolved ? "" : " all"}`,
        textContent: `${solved ? "✓ " : ""}${solved}/${exercises.length}`,
        role: "img",
        ariaLabel: `${solved} of ${exercises.length} exercises solved`,
      }),
    );
  }
}

/** @param {ReturnType<typeof tally>[]} lessons */
function showSummary(lessons) {
  const solved = lessons.reduce((sum, lesson) => sum + lesson.solved, 0);
  const total = lessons.flatMap(({ exercises }) => exercises).length;
  const furthest = lessons.findLastIndex(({ isBegun }) => isBegun);
  const next = lessons.slice(Math.max(furthest, 0)).find((one) => one.unsolved || !one.isBegun);
  for (const line of findAll(document, ".progress", HTMLElement)) {
    line.hidden = "whenBegun" in line.dataset && furthest < 0;
    line.replaceChildren(create("b", { textContent: `Exercises solved here: ${solved} of ${total}.` }));
    if (!next) continue;
    const href = resolve(next.page) + (next.isBegun ? `#answer-${next.unsolved}` : "");
    line.append(" Go on with ", create("a", { href, textContent: next.title }), ".");
  }
}

export function showProgress() {
  const lessons = settings.lessons.map(tally);
  showTicks(lessons);
  showSummary(lessons);
}
