// The reader's work as files: a notebook with its answers, and all answers in one file.

import { merge } from "./merge.js";
import { create, find, findAll, lessonAt, resolve, settings } from "./page.js";
import { call } from "./python.js";
import { answerKey, load, loadAll } from "./storage.js";

/** @typedef {string | (string | Node)[]} Line of what the reader is told */

const FILE = "regression-course-answers.json";
const { format, version, mostBytes } = settings.transfer;

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  create("a", { href, download: name }).click();
}

/** @param {number} count */
const counted = (count) => (count === 1 ? "1 answer" : `${count} answers`);

/**
 * @param {HTMLAnchorElement} blank the link to the notebook as the course has it
 * @returns {Promise<Line[]>}
 */
async function downloadNotebook(blank) {
  const names = lessonAt(location.href, settings.lessons)?.exercises ?? [];
  const saved = names.map((name) => [name, load(answerKey(name))]).filter(([, record]) => record);
  const response = await fetch(blank.href, { cache: "no-cache" });
  if (!response.ok) throw new Error(`The notebook could not be fetched (${response.status}).`);
  let notebook = await response.text();
  if (saved.length) {
    ({ notebook } = await call(settings.transfer.fill, { notebook, answers: Object.fromEntries(saved) }));
  }
  const name = String(blank.getAttribute("href"));
  download(name, notebook);
  return [`Downloaded ${name}${saved.length ? ", with your answers" : ""}.`];
}

function saveAll() {
  const [answers, examples] = [loadAll("answer"), loadAll("example")];
  const count = Object.keys(answers).length;
  if (!count && !Object.keys(examples).length) return ["You have no answers in this browser yet."];
  download(FILE, JSON.stringify({ format, version, answers, examples }, null, 1));
  return [`Saved ${counted(count)} in ${FILE}, among your downloads.`];
}

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function inBase64(blob) {
  return new Promise((done, failed) => {
    const reader = new FileReader();
    reader.onload = () => done(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => failed(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** @param {Error} error whose message may be a whole traceback */
const causeOf = (error) => String(error.message).trim().split("\n").at(-1) ?? "";

/**
 * @param {File} file
 * @returns {Promise<Line[]>}
 */
async function loadFile(file) {
  const { refusal, work } = await inBase64(file.slice(0, mostBytes + 1)) // enough to tell that it is too large
    .then((content) => call(settings.transfer.read, { content }))
    .catch((error) => ({ refusal: `it could not be read here (${causeOf(error)})` }));
  if (refusal) return [`Nothing was loaded from ${file.name}: ${refusal}.`];

  const { answers, examples, stubs } = JSON.parse(work);
  /** @type {Record<import("./merge.js").Outcome | "unknown", (string | Node)[]>} */
  const places = { loaded: [], there: [], aside: [], unsaved: [], unknown: [] };
  for (const [name, saved] of Object.entries(answers)) {
    const lesson = settings.lessons.find(({ exercises }) => exercises.includes(name));
    if (!lesson) places.unknown.push(name);
    else places[merge(answerKey(name), saved, stubs[name])].push(linkTo(lesson, `answer-${name}`, name));
  }
  const [loaded, there] = [places.loaded.length + places.aside.length + places.unsaved.length, places.there.length];
  for (const [place, saved] of Object.entries(examples)) {
    const [stem, id] = place.split(":");
    const lesson = settings.lessons.find(({ page }) => page.endsWith(`/${stem}.html`));
    if (!lesson) places.unknown.push(place);
    else places[merge(`example:${place}`, saved)].push(linkTo(lesson, `example-${id}`, `code in ${lesson.title}`));
  }
  return [
    `Loaded ${counted(loaded)} from ${file.name}.${there ? ` Already here: ${there}.` : ""}`,
    ...listed("You had a different one here, so both are kept. In an editor, “Bring mine back” shows the other", places.aside),
    ...listed("The browser’s storage is off or full, so these will be gone when you leave the page", places.unsaved),
    ...listed("Not loaded, since this site has no such exercise", places.unknown),
  ];
}

/**
 * @param {import("./page.js").Lesson} lesson
 * @param {string} anchor
 * @param {string} textContent
 */
const linkTo = ({ page }, anchor, textContent) => create("a", { href: `${resolve(page)}#${anchor}`, textContent });

/**
 * @param {string} remark
 * @param {(string | Node)[]} places
 * @returns {Line[]} none, if there are no places
 */
function listed(remark, places) {
  return places.length ? [[remark, ...places.flatMap((place, i) => [i ? ", " : ": ", place]), "."]] : [];
}

/** @param {HTMLElement} element */
export function wakeTransfer(element) {
  const report = find(element, ".report", HTMLElement);
  /** @param {Line[]} lines */
  function say(lines) {
    report.replaceChildren();
    for (const line of lines) report.appendChild(create("p", {})).append(...[line].flat());
  }
  /** @param {() => Promise<Line[]>} job */
  async function carryOut(job) {
    say(["One moment…"]);
    report.ariaBusy = "true";
    const failure = "That did not work, and your answers are as they were. Try again.";
    say(await job().catch((error) => [failure, causeOf(error)]));
    report.ariaBusy = "false";
  }

  // A button, since a link's own menu would save the notebook without the answers.
  for (const blank of findAll(element, "a[download]", HTMLAnchorElement)) {
    const onclick = () => carryOut(() => downloadNotebook(blank));
    blank.replaceWith(create("button", { type: "button", textContent: blank.textContent, onclick }));
  }
  const picker = find(element, "[type=file]", HTMLInputElement);
  picker.addEventListener("change", () => {
    const files = [...(picker.files ?? [])];
    picker.value = ""; // so that the same file can be chosen again
    carryOut(async () => {
      const lines = [];
      for (const file of files) lines.push(...(await loadFile(file)));
      return lines;
    });
  });
  find(element, ".save", HTMLElement).addEventListener("click", () => say(saveAll()));
  find(element, ".load", HTMLElement).addEventListener("click", () => picker.click());
  for (const button of findAll(element, "button", HTMLElement)) button.hidden = false;
}
