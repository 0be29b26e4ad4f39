// The search page. It finds passages, and offers the best one of each section.
// For a name in the glossary, the passage that teaches it comes first.

import MiniSearch from "minisearch";

import { create, find, resolve } from "./page.js";

/**
 * @typedef {object} Passage as website/passages.py lists it
 * @property {string} address
 * @property {string} section its address
 * @property {string} page
 * @property {string} heading
 * @property {string} terms what it explains: its words in bold, or its names in the glossary
 * @property {string} text
 * @property {string} html
 * @property {string[]} [names] of an entry in the glossary: its term, and then the synonyms
 * @property {string} [taughtAt] the address of the passage that teaches that entry
 *
 * @typedef {{passage: Passage, words: string[]}} Result with the words to highlight
 */

const MOST_RESULTS = 30;
const LONGEST_ABBREVIATION = 3; // such as GLM, which is no misspelling of GBM
const EVER_LOOSER = [{ prefix: false }, { prefix: true }, { fuzzy: 1 }, { fuzzy: 0.25 }];
const WORD = /[\p{L}\p{N}_]+/gu;

/**
 * Someone who looks a word up wants the place that explains it, and not one that merely uses it.
 * @param {Passage} passage
 */
function worth({ heading, html }) {
  if (/^<code>[^<]*<\/code>$/.test(html)) return 0.2;
  return /^(Exercise|Recap|Three questions|Go further)/.test(heading) ? 0.4 : 1;
}

/** @param {string} text */
const wordsIn = (text) => text.toLowerCase().match(WORD) ?? [];

/** @param {string[]} words */
const quoted = (words) => new Intl.ListFormat("en-GB").format(words.map((word) => `“${word}”`));

/**
 * The same for "R²" and "r^2", and for "missing value" and "Missing-values".
 * @param {string} name
 */
function spelling(name) {
  return wordsIn(name.normalize("NFKC"))
    .map((word) => word.replace(/s$/, ""))
    .join("");
}

/** @param {Passage[]} passages */
function indexOf(passages) {
  const index = new MiniSearch({
    fields: ["heading", "terms", "text"],
    tokenize: wordsIn,
    searchOptions: {
      combineWith: "AND",
      prefix: (word) => word.length > 2,
      boost: { terms: 4 },
      boostDocument: (id) => worth(passages[id]),
    },
  });
  index.addAll(passages.map((passage, id) => ({ ...passage, id })));
  return index;
}

/**
 * @param {MiniSearch} index
 * @param {string} word
 * @returns {string} the word if the course has it, or else the commonest of those that are most like it
 */
function nearest(index, word) {
  if (word.length <= LONGEST_ABBREVIATION) return word;
  for (const likeness of EVER_LOOSER) {
    const found = index.search(word, likeness).flatMap(({ terms }) => terms);
    const count = (/** @type {string} */ term) => found.filter((other) => other === term).length;
    if (found.length) return [...new Set(found)].sort((a, b) => count(b) - count(a))[0];
  }
  return word;
}

/**
 * @param {Passage[]} passages
 * @param {string} query
 * @returns {{entry: Passage, term: string, name: string}[]} the glossary's entries with such a name: two, for two meanings
 */
function lookUp(passages, query) {
  return passages.flatMap((entry) => {
    const name = entry.names?.find((one) => spelling(one) === spelling(query));
    return entry.names && name ? [{ entry, term: entry.names[0], name }] : [];
  });
}

/**
 * @param {Passage[]} passages
 * @param {Passage} entry
 * @returns {Result[]} the passage that teaches the glossary's entry, and the entry itself
 */
function explanationsOf(passages, entry) {
  const [taught] = passages.filter(({ address }) => address === entry.taughtAt);
  const inBold = entry.names?.filter((name) => taught.terms.toLowerCase().includes(name.toLowerCase()));
  return [taught, entry].map((passage) => ({ passage, words: wordsIn(String(inBold)) }));
}

/**
 * @param {Passage[]} passages
 * @param {string} query
 * @returns {{results: Result[], remarks: string[]}} remarks: on any other words that were searched for
 */
function search(passages, query) {
  const index = indexOf(passages);
  const remarks = [];
  const corrected = wordsIn(query).map((word) => nearest(index, word));
  if (!lookUp(passages, query).length && String(corrected) !== String(wordsIn(query))) {
    query = corrected.join(" ");
    remarks.push(`The course does not have that, so the search was for “${query}” instead.`);
  }
  const known = lookUp(passages, query);
  if (known.some(({ term, name }) => term !== name)) {
    remarks.push(`The glossary has it under ${quoted(known.map(({ term }) => term))}.`);
  }
  const results = known.flatMap(({ entry }) => explanationsOf(passages, entry));
  for (const { id, terms } of index.search(known[0]?.name ?? query)) {
    const isNew = results.every(({ passage }) => passage.section !== passages[id].section);
    if (isNew) results.push({ passage: passages[id], words: terms });
  }
  return { results, remarks };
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

/** @param {Result} result */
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
  const { results, remarks } = search(await (await fetch(resolve("passages.json"))).json(), query);
  find(document, "#search-results", HTMLElement).append(...results.slice(0, MOST_RESULTS).map(listed));
  if (!results.length) return `Nothing was found for “${query}”.`;
  const cut = results.length > MOST_RESULTS ? ` These are the best ${MOST_RESULTS}.` : "";
  return [`You searched for “${query}”.`, ...remarks, `Sections found: ${results.length}.${cut}`].join(" ");
}

const query = new URLSearchParams(location.search).get("q")?.trim() ?? "";
const state = find(document, "#search-state", HTMLElement);
find(document, ".query input", HTMLInputElement).value = query;
state.textContent = "Searching…";
state.textContent = await answer(query).catch(() => "The index could not be loaded. Try reloading.");
