/**
 * @param {string} text
 * @returns {Promise<boolean>} false if the browser would not copy it
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
