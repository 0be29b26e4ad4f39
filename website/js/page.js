// What the build has put in the page.

/**
 * @typedef {{page: string, title: string, exercises: string[]}} Lesson
 * @typedef {{pyodide: string, archives: string[]}} PythonFiles
 * @type {{lessons: Lesson[], python: PythonFiles}}
 */
export const settings = JSON.parse(find(document, "#course-settings", HTMLScriptElement).text);

/** @param {string} address from the top of the site, wherever that is */
export function resolve(address) {
  return new URL(`${document.documentElement.dataset.content_root}${address}`, location.href).href;
}

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T[]}
 */
export function findAll(parent, selector, kind) {
  return [...parent.querySelectorAll(selector)].flatMap((one) => (one instanceof kind ? [one] : []));
}

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
export function find(parent, selector, kind) {
  const [element] = findAll(parent, selector, kind);
  if (!element) throw new Error(`The page has no ${selector}.`);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]>} properties
 */
export function create(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}
