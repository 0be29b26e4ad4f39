// The search page. It finds passages, and offers the best one of each section.

import MiniSearch from "minisearch";

import { create, find, resolve } from "./page.js";

/**
 * @typedef {object} Passage as website/passages.py lists it
 * @property {string} address
 * @property {string} page
 * @property {string} heading
 * @property {string} terms what it explains: its words in bold, or the glossary's entry
 * @property {string} text
 * @property {string} html
 */

const MOST_RESULTS = 30;
const WORD = /[\p{L}\p{N}_]+/gu;

/**
 * Someone who looks a word up wants the place that explains it, and not one that merely uses it.
 * @param {Passage} passage
 */
function worth({ heading, html }) {
  if (/^<code>[^<]*<\/code>$/.test(html)) return 0.2;
  return /^(Exercise|Recap|Three questions|Go further)/.test(heading) ? 0.4 : 1;
}

/**
 * @param {Passage[]} passages
 * @param {string} query
 */
function search(passages, query) {
  const index = new MiniSearch({
    fields: ["heading", "terms", "text"],
    tokenize: (text) => text.match(WORD) ?? [],
    searchOptions: {
      combineWith: "AND",
      prefix: (word) => word.length > 2,
      boost: { terms: 4 },
      boostDocument: (id) => worth(passages[id]),
    },
  });
  index.addAll(passages.map((passage, id) => ({ ...passage, id })));
  const exact = index.search(query);
  const matches = exact.length ? exact : index.search(query, { fuzzy: 0.25 });
  const sections = new Map();
  for (const { id, terms } of matches) {
    const section = `${passages[id].page} ${passages[id].heading}`;
    if (!sections.has(section)) sections.set(section, { passage: passages[id], words: terms });
  }
  return [...sections.values()];
}

/**
 * @param {Node} node
 * @param {string[]} words
 */
function highlight(node, words) {
  if (node instanceof Text) {
    const parts = node.data.split(new RegExp(`(${WORD.source})`, "u"));
    const marked = (/** @type {string} */ textContent) =>
      words.includes(textContent.toLowerCase()) ? create("mark", { textContent }) : textContent;
    node.replaceWith(...parts.map(marked));
    return;
  }
  if (node instanceof HTMLElement) for (const child of [...node.childNodes]) highlight(child, words);
}

/** @param {{passage: Passage, words: string[]}} result */
function listed({ passage: { address, page, heading, html }, words }) {
  const textContent = heading.startsWith(page) ? heading : `${page} › ${heading}`;
  const excerpt = create("p", { innerHTML: html });
  highlight(excerpt, words);
  excerpt.normalize();
  const item = create("li", {});
  item.append(create("a", { href: resolve(address), textContent }), excerpt);
  return item;
}

/** @param {string} query */
async function answer(query) {
  if (!query) return "Type a word or two.";
  const results = search(await (await fetch(resolve("passages.json"))).json(), query);
  find(document, "#search-results", HTMLElement).append(...results.slice(0, MOST_RESULTS).map(listed));
  if (!results.length) return `Nothing was found for “${query}”.`;
  const cut = results.length > MOST_RESULTS ? ` These are the best ${MOST_RESULTS}.` : "";
  return `Sections found for “${query}”: ${results.length}.${cut}`;
}

const query = new URLSearchParams(location.search).get("q")?.trim() ?? "";
const state = find(document, "#search-state", HTMLElement);
find(document, ".query input", HTMLInputElement).value = query;
state.textContent = "Searching…";
state.textContent = await answer(query).catch(() => "The index could not be loaded. Try reloading.");
