// Keeps text in localStorage. That may be forbidden or full, and then the page goes on without.

// Each copy of the site on one host has a store of its own. The 1 is the format.
const PREFIX = `inquest 1 ${new URL(".", location.href).pathname} `;

/**
 * @template Result
 * @param {(store: Storage) => Result} action
 * @param {Result} otherwise
 */
function attempt(action, otherwise) {
  try {
    return action(localStorage);
  } catch (_) {
    return otherwise;
  }
}

/** @param {string} key */
export const recall = (key) => attempt((store) => store.getItem(PREFIX + key), null);

/** @param {string} key */
export const forget = (key) => attempt((store) => store.removeItem(PREFIX + key), undefined);

/**
 * False if the browser would not take it.
 * @param {string} key
 * @param {string} text
 */
export function remember(key, text) {
  return attempt((store) => {
    store.setItem(PREFIX + key, text);
    return true;
  }, false);
}

export function rememberedKeys() {
  const keys = attempt((store) => Object.keys(store), []);
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}
