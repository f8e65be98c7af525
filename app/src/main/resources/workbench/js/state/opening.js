// The ways to a game: a link, pasted text, a file, the generator, or the last saved one.

import { call, messageOf, runJob } from "../api.js";
import { t } from "../words/words.js";
import { techniqueName } from "./catalogue.js";
import { listGames, openGame, startGame } from "./game.js";
import { fieldsOfLink, positionOfLink } from "./link.js";
import { complain, state, tell, update } from "./store.js";

/** @import {FoundPuzzle, Job, Level, Position, Reading, Recipe} from "../types.js" */

// The host's limit for a request. Of a longer list, the start is read.
const MAX_BYTES = 8 * 1024 * 1024;

/** @param {FoundPuzzle} puzzle */
export async function startFound({ position, title, trace, warnings = [] }) {
  await startGame(trace ? { trace } : { position, title });
  if (warnings.length > 0) {
    tell({ text: warnings.join(" ") });
  }
}

/** @param {URLSearchParams} fields */
function startLinked(fields) {
  return startGame({ position: positionOfLink(fields), title: fields.get("title") ?? "" });
}

/**
 * Opens the one puzzle or trace in a text or a file. A list, or a fault, is shown in the dialog.
 *
 * @param {string | Blob} source
 * @param {Record<string, string>} [options] what the text cannot say: `from`, `boxes`, `rules`
 */
export async function openSource(source, options = {}) {
  const opening = typeof source === "string" ? { text: source, file: null } : { text: "", file: source };
  const whole = new Blob([source]);
  const query = new URLSearchParams({ ...options, cut: String(whole.size > MAX_BYTES) });
  try {
    const linked = typeof source === "string" && fieldsOfLink(source);
    if (linked) {
      return await startLinked(linked);
    }
    /** @type {Reading} */
    const reading = await call("POST", `/read?${query}`, whole.slice(0, MAX_BYTES));
    const [first, second] = reading.puzzles;
    if (second) {
      return update({ dialog: "open", opening: { ...opening, reading, error: "" } });
    } else if (first?.position) {
      await startFound(first);
    } else {
      throw new Error(first?.error ? `${t("open.line", { line: first.line })}: ${first.error}` : t("open.nothing"));
    }
    update({ opening: { text: "", file: null, reading: null, error: "" } });
  } catch (error) {
    update({ dialog: "open", opening: { ...opening, reading: null, error: messageOf(error) } });
  }
}

/** @param {Recipe} recipe */
function titleOf({ size, level, rules = [], jigsaw, technique }) {
  const kind = technique ? t("new.practiceTitle", { name: techniqueName(technique) }) : t(`level.${level ?? "random"}`);
  const variants = [...(jigsaw ? [t("rule.jigsaw")] : []), ...rules.map((rule) => t(`rule.${rule}`))];
  return [kind, `${size}×${size}`, ...variants].join(" · ");
}

/**
 * @param {Recipe} recipe
 * @param {AbortSignal} signal
 * @param {(job: Job<{position: Position, level: Level | null}>) => void} onProgress
 */
export async function startGenerated(recipe, signal, onProgress) {
  const job = await runJob("/puzzles", recipe, signal, onProgress);
  if (job.result && !signal.aborted) {
    await startGame({
      position: job.result.position,
      title: titleOf({ ...recipe, level: job.result.level ?? undefined }),
    });
  }
  return job;
}

/** Opens what the address names; or else the latest game, or on a first visit a new one. */
export async function openFromAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [id, text] = [fields.get("game"), fields.get("puzzle")];
  try {
    if (id && id !== state.game?.id) {
      await openGame(id);
    } else if (text) {
      await openSource(text);
    } else if (fields.has("givens")) {
      await startLinked(fields);
    }
  } catch (error) {
    complain(error);
  }
  const [latest] = await listGames();
  if (!state.game) {
    await openLatest(latest?.id);
  }
}

/** @param {string | undefined} id of the latest saved game, if there is one */
export async function openLatest(id) {
  const { dialog } = state;
  if (id) {
    return openGame(id);
  }
  const job = await startGenerated({ size: 9, level: "medium" }, new AbortController().signal, () => {});
  update({ dialog: dialog ?? (job.result ? null : "open") });
}
