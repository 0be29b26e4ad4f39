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

/**
 * @param {Passage[]} passages
 * @param {string} name
 * @returns {Passage[]} the glossary's entries for it: two, if it has two meanings
 */
function entriesFor(passages, name) {
  return passages.filter(({ names }) => names?.map(spelling).includes(spelling(name)));
}

/**
 * @param {Passage[]} passages
 * @param {Passage} entry
 * @returns {Result[]} the passage that teaches the glossary's entry, and the entry itself
 */
function explanationsOf(passages, entry) {
  const taught = passages.filter(({ address }) => address === entry.taughtAt);
  const named = entry.names?.filter((name) => taught[0].terms.toLowerCase().includes(name.toLowerCase()));
  return [...taught, entry].map((passage) => ({ passage, words: wordsIn(named?.join(" ") ?? "") }));
}

/**
 * @param {Passage[]} passages
 * @param {string} query
 * @returns {Result[]} the passages that have its words or, if there are none, similar words
 */
function matchesOf(passages, query) {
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
  const exact = index.search(query);
  const matches = exact.length ? exact : index.search(query, { fuzzy: 0.25 });
  return matches.map(({ id, terms }) => ({ passage: passages[id], words: terms }));
}

/**
 * @param {Passage[]} passages
 * @param {string} query
 * @returns {{results: Result[], remark: string}} remark: which other words were searched for, if any
 */
function search(passages, query) {
  const entries = entriesFor(passages, query);
  const matches = matchesOf(passages, query);
  const found = new Set(matches.flatMap(({ words }) => words));
  const isAsTyped = wordsIn(query).every((word) => found.has(word));
  if (entries.length) {
    const terms = entries.map(({ names }) => names?.[0] ?? "");
    const isSynonym = terms.some((term) => spelling(term) !== spelling(query));
    return {
      results: [...entries.flatMap((entry) => explanationsOf(passages, entry)), ...(isAsTyped ? matches : [])],
      remark: isSynonym ? `The glossary has “${query}” under ${quoted(terms)}.` : "",
    };
  }
  if (isAsTyped || !matches.length) return { results: matches, remark: "" };
  const nearest = matches[0].words.join(" ");
  return {
    results: search(passages, nearest).results,
    remark: `Nothing has “${query}”, so the search was for “${nearest}” instead.`,
  };
}

/** @param {Result[]} results */
function bestOfEachSection(results) {
  const sections = new Map();
  for (const result of results) {
    const { section, names, address } = result.passage;
    const key = names ? address : section; // the whole glossary is one section
    if (!sections.has(key)) sections.set(key, result);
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
  const { results: all, remark } = search(await (await fetch(resolve("passages.json"))).json(), query);
  const results = bestOfEachSection(all);
  find(document, "#search-results", HTMLElement).append(...results.slice(0, MOST_RESULTS).map(listed));
  if (!results.length) return `Nothing was found for “${query}”.`;
  const cut = results.length > MOST_RESULTS ? ` These are the best ${MOST_RESULTS}.` : "";
  return `${remark || `You searched for “${query}”.`} Sections found: ${results.length}.${cut}`;
}

const query = new URLSearchParams(location.search).get("q")?.trim() ?? "";
const state = find(document, "#search-state", HTMLElement);
find(document, ".query input", HTMLInputElement).value = query;
state.textContent = "Searching…";
state.textContent = await answer(query).catch(() => "The index could not be loaded. Try reloading.");
