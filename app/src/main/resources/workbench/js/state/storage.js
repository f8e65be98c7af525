// What this browser keeps. Each item has a version, and one of another version is left alone.

/**
 * @param {string} key
 * @param {number} version
 * @returns {any} null if there is none, or storage is blocked or damaged
 */
export function readStored(key, version) {
  try {
    const { version: found, ...value } = JSON.parse(localStorage.getItem(key) ?? "{}");
    return found === version ? value : null;
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {number} version
 * @param {object | null} value null removes it
 * @returns {boolean} false if storage is blocked or full
 */
export function store(key, version, value) {
  try {
    if (value) {
      localStorage.setItem(key, JSON.stringify({ version, ...value }));
    } else {
      localStorage.removeItem(key);
    }
    return true;
  } catch {
    return false;
  }
}

/** @param {string} prefix */
export function storedKeys(prefix) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}
