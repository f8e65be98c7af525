import { html, useEffect, useRef, useState } from "/assets/vendor/preact.js";
import { failedJob, STARTING } from "../state/analyses.js";
import { startGenerated } from "../state/opening.js";
import { t } from "../words/words.js";
import { Progress } from "./Progress.js";

/** @import {Job, Recipe} from "../types.js" */

/**
 * Generates a puzzle and starts its game, unless the component goes first. `progress` is for the component to show.
 *
 * @template Wish
 * @param {(wish: Wish) => Recipe} recipeFor is asked again on a retry
 */
export function useGeneration(recipeFor) {
  const [job, setJob] = useState(/** @type {Job<unknown> | null} */ (null));
  const attempt = useRef(/** @type {{controller: AbortController, wish: Wish} | null} */ (null));
  const cancel = () => attempt.current?.controller.abort();
  useEffect(() => cancel, []);
  /** @param {Wish} wish */
  const generate = async (wish) => {
    attempt.current = { controller: new AbortController(), wish };
    setJob(STARTING);
    setJob(await startGenerated(recipeFor(wish), attempt.current.controller.signal, setJob).catch(failedJob));
  };
  const retry = () => attempt.current && generate(attempt.current.wish);
  const progress =
    job && html`<${Progress} job=${job} label=${t("job.generate")} onCancel=${cancel} onRetry=${retry} />`;
  return { generate, busy: job?.state === "running", progress };
}
