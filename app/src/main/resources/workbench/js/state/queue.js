/**
 * Returns a function that runs tasks one after another, so that each quick key press builds on the one before. It gives
 * whether the task succeeded.
 *
 * @param {(error: unknown) => void} onError
 */
export function makeQueue(onError) {
  let last = Promise.resolve(true);
  return (/** @type {() => Promise<unknown>} */ task) => {
    last = last.then(task).then(
      () => true,
      (error) => {
        onError(error);
        return false;
      },
    );
    return last;
  };
}
