// Helpers that know neither the page nor the game.

/**
 * Returns a value that can be missing only through a bug, and throws if it is.
 * @template T
 * @param {T | null | undefined} value
 * @param {string} what names the value in the error
 * @returns {T}
 */
export function must(value, what) {
  if (value === null || value === undefined) throw new Error(`${what} is missing`);
  return value;
}

/**
 * Parses JSON that the server or these pages wrote. This is the scripts' only cast: the caller states the type, and nothing checks it.
 * @template T
 * @param {string} text
 * @returns {T}
 */
export const parseJSON = (text) => /** @type {T} */ (JSON.parse(text));

/**
 * A list with at least one item.
 * @template T
 * @typedef {[T, ...T[]]} Group
 */

/**
 * Groups items by key, in the order of their first appearance.
 * @template T, K
 * @param {T[]} items
 * @param {(item: T) => K} keyOf
 */
export function grouped(items, keyOf) {
  /** @type {Map<K, Group<T>>} */
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/**
 * Wraps an async function so that it never runs twice at once. All the calls made during a run lead to one more run.
 * @param {() => Promise<void>} work
 */
export function coalesced(work) {
  /** @type {Promise<void> | undefined} */
  let running;
  let requested = false;
  async function drain() {
    try {
      while (requested) {
        requested = false;
        await work();
      }
    } finally {
      running = undefined;
    }
  }
  return () => {
    requested = true;
    running ??= drain();
    return running;
  };
}

/**
 * Wraps an async function so that a call made while it runs does nothing.
 * @template {unknown[]} A
 * @param {(...args: A) => Promise<void>} work
 * @returns {(...args: A) => Promise<void>}
 */
export function oneAtATime(work) {
  let running = false;
  return async (...args) => {
    if (running) return;
    running = true;
    try {
      await work(...args);
    } finally {
      running = false;
    }
  };
}
