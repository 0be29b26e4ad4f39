// The reader's answers, kept in the browser. The format is in docs/website.md.

const VERSION = 1;
const PREFIX = "regression-course:answer:";

/**
 * @typedef {object} Saved
 * @property {string} answer as it was last typed
 * @property {string} [checked] the answer that the last verdict was on
 * @property {string} [status] that verdict: "correct", "incorrect" or "unattempted"
 */

/** @type {Map<string, Saved>} what could not be stored, which then lasts as long as the page */
const unsaved = new Map();

/** @param {string} exercise */
function stored(exercise) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + exercise) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} exercise
 * @returns {Saved | undefined}
 */
export function load(exercise) {
  const record = stored(exercise);
  const isReadable = record?.version === VERSION && typeof record.answer === "string";
  return unsaved.get(exercise) ?? (isReadable ? record : undefined);
}

/**
 * @param {string} exercise
 * @param {Saved} changes
 * @returns {string} why they were not stored, or "" if they were
 */
export function save(exercise, changes) {
  const record = { ...load(exercise), ...changes, version: VERSION };
  const problem = store(exercise, record);
  if (problem) unsaved.set(exercise, record);
  else unsaved.delete(exercise);
  dispatchEvent(new Event("storage")); // the browser tells only the other tabs
  return problem;
}

/**
 * @param {string} exercise
 * @param {Saved} record
 */
function store(exercise, record) {
  const lost = "What you do here will be gone when you leave the page.";
  if (stored(exercise)?.version > VERSION) {
    return `A newer version of this site has saved an answer here. Reload to see it. ${lost}`;
  }
  const refusal = `This browser's storage is switched off or full. ${lost}`;
  try {
    localStorage.setItem(PREFIX + exercise, JSON.stringify(record));
  } catch {
    return refusal;
  }
  return localStorage instanceof Storage ? "" : refusal; // see early.js
}
