// The theme and the search use localStorage unguarded, and would stop where it is switched off.
// This runs before them, and gives them one that forgets.
try {
  localStorage.getItem("theme");
} catch {
  /** @type {Map<string, string>} */
  const items = new Map();
  Object.defineProperty(window, "localStorage", {
    value: {
      getItem: (/** @type {string} */ key) => items.get(key) ?? null,
      setItem: items.set.bind(items),
      removeItem: items.delete.bind(items),
    },
  });
}
