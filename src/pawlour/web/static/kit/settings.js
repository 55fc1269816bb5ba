/** What this browser remembers. Storage may be refused, so settings also live in memory. */

/** @type {Map<string, unknown>} */
const known = new Map();

/**
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @returns {T}
 */
export function recall(name, fallback) {
  if (!known.has(name)) {
    try {
      known.set(name, JSON.parse(localStorage.getItem(`pawlour.${name}`) ?? "null"));
    } catch {
      known.set(name, null);
    }
  }
  return /** @type {T} */ (known.get(name) ?? fallback);
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  known.set(name, value);
  try {
    localStorage.setItem(`pawlour.${name}`, JSON.stringify(value));
  } catch {
    // It then lasts until the page is closed.
  }
}

/** @returns {boolean} */
export function isMuted() {
  return recall("muted", false);
}
