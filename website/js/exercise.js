// Wires an exercise's editor or choices to the checker, and keeps the answer.

import { create, find, findAll, settings } from "./page.js";
import { call, PATIENCE, start, TimeoutError } from "./python.js";
import { load, save } from "./storage.js";

/** @typedef {{status: string, html: string, printed: string}} Reply */

/** By exercise, the last answer that was found right. Later exercises may call these. */
function solved() {
  const names = settings.lessons.flatMap(({ exercises }) => exercises);
  const right = names.filter((name) => load(name)?.status === "correct");
  return Object.fromEntries(right.map((name) => [name, load(name)?.checked]));
}

/** @param {unknown} error */
function explain(error) {
  if (error instanceof TimeoutError) {
    return `Your code was stopped after ${PATIENCE} seconds. Look for an endless loop.`;
  }
  const cause = String(error instanceof Error ? error.message : error).trim().split("\n").at(-1);
  return `Python could not check this. Your answer is kept, so try again. ${cause}`;
}

class Exercise {
  /** What a check is doing, or "" if there is none. */
  #activity = "";

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.name = element.dataset.name ?? "";
    this.verdict = find(element, ".verdict", HTMLElement);
    this.#showState();
    addEventListener("storage", () => this.#showState());
  }

  /** @param {import("./storage.js").Saved} changes */
  keep(changes) {
    const notice = find(this.element, ":scope > .notice", HTMLElement);
    notice.textContent = save(this.name, changes);
    notice.hidden = !notice.textContent;
  }

  /** @param {string} answer */
  async check(answer) {
    this.waiting = answer;
    if (this.#activity) return;
    // Of the answers given during a check, only the last one counts.
    for (let done; done !== this.waiting; ) await this.#judge((done = this.waiting));
    this.#report("");
  }

  /** @param {string} checked */
  async #judge(checked) {
    try {
      this.#report("Waiting for Python…");
      await start();
      this.#report("Checking…");
      const keywords = { answer: checked, solved: solved() };
      /** @type {Reply} */
      const reply = await call(this.element.dataset.live ?? "", keywords);
      this.verdict.innerHTML = reply.html; // the checker has escaped all that came from the answer
      if (reply.printed) this.verdict.prepend(create("pre", { textContent: reply.printed }));
      if (reply.status !== "unavailable") this.#keepVerdict(checked, reply.status);
    } catch (error) {
      this.verdict.replaceChildren(create("p", { className: "notice", textContent: explain(error) }));
      if (!(error instanceof TimeoutError)) return;
      this.#keepVerdict(checked, "incorrect");
      start().catch(console.error);
    }
  }

  /**
   * @param {string} checked
   * @param {string} status
   */
  #keepVerdict(checked, status) {
    this.keep({ answer: load(this.name)?.answer ?? checked, checked, status });
  }

  /** @param {string} activity */
  #report(activity) {
    this.#activity = activity;
    this.verdict.ariaBusy = String(activity !== "");
    this.#showState();
  }

  #showState() {
    const { answer, checked, status } = load(this.name) ?? {};
    const words = status === "correct" ? "✓ Solved" : status === "incorrect" ? "Not solved yet" : "";
    const since = words && answer !== checked ? ", and changed since" : "";
    find(this.element, ".state", HTMLElement).textContent = this.#activity || words + since;
  }
}

/**
 * @param {Exercise} exercise
 * @param {HTMLButtonElement[]} choices
 */
function wakeChoices(exercise, choices) {
  const showChosen = () => {
    for (const one of choices) one.ariaPressed = String(one.value === load(exercise.name)?.answer);
  };
  for (const choice of choices) {
    choice.addEventListener("click", () => {
      exercise.keep({ answer: choice.value });
      exercise.check(choice.value);
    });
  }
  showChosen();
  addEventListener("storage", showChosen);
}

/** @param {Exercise} exercise */
async function wakeEditor(exercise) {
  const { element, name } = exercise;
  const stub = find(element, ".stub", HTMLElement);
  const original = stub.textContent ?? "";
  const check = () => exercise.check(editor.read());
  const editor = (await import("./editor.js")).createEditor({
    text: load(name)?.answer ?? original,
    attributes: { "aria-label": `Your answer to ${name}`, "aria-describedby": `keys-${name}` },
    onEdit: (answer) => answer !== load(name)?.answer && exercise.keep({ answer }),
    onSubmit: check,
  });
  stub.replaceWith(editor.element);
  find(element, ".check", HTMLElement).addEventListener("click", check);
  addEventListener("storage", () => {
    // Otherwise a key pressed in a forgotten tab would overwrite what was written in another.
    const answer = load(name)?.answer;
    if (answer !== undefined && answer !== editor.read()) editor.write(answer);
  });

  // A slip of the finger must not cost an answer, so the same button brings it back.
  const reset = find(element, ".reset", HTMLElement);
  const label = reset.textContent;
  let putAside = original;
  reset.addEventListener("click", () => {
    const current = editor.read();
    editor.write(current === original ? putAside : original);
    putAside = current;
    reset.textContent = current === original ? label : "Bring mine back";
  });
  editor.element.addEventListener("input", () => (reset.textContent = label));
}

/** @param {HTMLElement} element */
export async function wakeExercise(element) {
  const exercise = new Exercise(element);
  const choices = findAll(element, ".choice", HTMLButtonElement);
  if (choices.length) wakeChoices(exercise, choices);
  else await wakeEditor(exercise);
  for (const button of findAll(element, "button", HTMLButtonElement)) button.disabled = false;
}
