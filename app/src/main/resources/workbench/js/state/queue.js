/**
 * Returns a function that runs tasks one after another, so that each quick key press builds on the one before.
 *
 * @param {(error: unknown) => void} onError
 */
export function makeQueue(onError) {
  let last = Promise.resolve();
  return (/** @type {() => Promise<void>} */ task) => {
    last = last.then(task).catch(onError);
    return last;
  };
}
