/** What the browser would not store, because storage is blocked or full. It lasts until the page is reloaded. */
const unsaved = /** @type {Map<string, string>} */ (new Map());

/** @param {string} key */
export function readText(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} key @param {string} text */
export function writeText(key, text) {
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

/** @param {string} key @returns {any} null if there is none */
export function readJson(key) {
  return JSON.parse(readText(key) ?? 'null');
}

/** @param {string} key @param {object} value */
export function writeJson(key, value) {
  writeText(key, JSON.stringify(value));
}

/** @param {string} key */
export function remove(key) {
  unsaved.delete(key);
  if (storedKeys().includes(key)) localStorage.removeItem(key);
}

/** @param {string} prefix */
export function keysStartingWith(prefix) {
  return [...new Set([...storedKeys(), ...unsaved.keys()])].filter((key) => key.startsWith(prefix));
}

/** @param {string} key */
export function survivesReload(key) {
  return !unsaved.has(key);
}

function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}
