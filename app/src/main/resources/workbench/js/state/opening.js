// The ways to a game: a link, pasted text, a file, the generator, or the last saved one.

import { call, messageOf, runJob } from "../api.js";
import { leaveRoom, room } from "../learn/room.js";
import { isPicture } from "../scan/pixels.js";
import { openPicture } from "../scan/scan.js";
import { t } from "../words/words.js";
import { kindName } from "../workshop/KindOptions.js";
import { techniqueName } from "./catalogue.js";
import { closeDraft, resumeDraft } from "./draft.js";
import { listGames, showGame, showNoGame } from "./game.js";
import { puzzleOfLink } from "./link.js";
import { read } from "./reading.js";
import { complain, NOTHING_OPENING, state, update } from "./store.js";

/** @import {FoundPuzzle, Game, Job, Level, Position, Recipe} from "../types.js" */

/** @param {Game} game */
function turnTo(game) {
  closeDraft();
  if (room.place) {
    leaveRoom();
  }
  showGame(game);
  update({ atStart: false, dialog: null, opening: NOTHING_OPENING });
}

/**
 * Starts a game, or returns to the same one if it was never touched.
 *
 * @param {object} source a position or a trace, with an optional title
 */
export async function startGame(source) {
  turnTo(await call("POST", "/games", { ...source, reuse: true }));
}

/** @param {string} id */
function fetchGame(id) {
  return call("GET", `/games/${encodeURIComponent(id)}`);
}

/** @param {string} id */
export async function openGame(id) {
  turnTo(await fetchGame(id));
}

/** @param {FoundPuzzle} puzzle */
export function startFound({ position, title, trace, warnings, rules, drawings, source }) {
  return startGame(trace ? { trace } : { position, title, provenance: { rules, warnings, drawings, source } });
}

/**
 * Reads the open game's puzzle again, with some drawings taken for another rule. That makes a new game, to which the
 * placed digits come along; the old one stays if anything was done in it.
 *
 * @param {Game} game
 * @param {string} name of the drawings
 * @param {string} kind
 */
export async function retakeDrawings(game, name, kind) {
  const { source } = await call("GET", `/games/${game.id}/provenance`);
  const drawings = game.about.drawings.map((each) => `${each.name}:${each.name === name ? kind : each.kind}`).join(",");
  const [found] = (await read(source, { drawings })).puzzles;
  if (!found?.position) {
    throw new Error(found?.error ?? t("open.nothing"));
  }
  const { candidates, ...position } = found.position;
  const values = position.givens === game.position.givens ? game.position.values : position.values;
  await startFound({ ...found, source, title: game.title, position: { ...position, values } });
  const untouched = game.history.length === 1 && !game.note && Object.keys(game.notes).length === 0;
  if (untouched && state.game?.id !== game.id) {
    await call("DELETE", `/games/${game.id}`);
  }
}

/**
 * Opens the one puzzle or trace in a text or a file. A list, or a fault, is shown in the dialog.
 *
 * @param {string | Blob} source
 * @param {Record<string, string>} [options] what the text cannot say: `from`, `boxes`, `rules`
 */
export async function openSource(source, options = {}) {
  if (typeof source !== "string" && (await isPicture(source))) {
    return openPicture(source, options);
  }
  const opening = typeof source === "string" ? { text: source, file: null } : { text: "", file: source };
  try {
    const reading = await read(source, options);
    const [first, second] = reading.puzzles;
    if (second) {
      update({ dialog: "open", opening: { ...opening, reading, error: "" } });
    } else if (first?.position) {
      await startFound(first);
    } else {
      throw new Error(first?.error ? `${t("open.line", { line: first.line })}: ${first.error}` : t("open.nothing"));
    }
  } catch (error) {
    update({ dialog: "open", opening: { ...opening, reading: null, error: messageOf(error) } });
  }
}

/**
 * Opens what was pasted or dropped. A spreadsheet gives a picture beside its text, and a file manager a name beside its
 * file, so the file counts only if the text holds no puzzle.
 *
 * @param {DataTransfer} data
 */
export async function openTransfer(data) {
  const text = data.getData("text/plain") || data.getData("text/uri-list");
  const file = data.files.item(0);
  const holdsPuzzle = async () => (await read(text, {}).catch(() => null))?.puzzles.some(({ position }) => position);
  const source = file && !(text && (await holdsPuzzle())) ? file : text;
  if (source) {
    await openSource(source);
  }
}

/** @param {Recipe} recipe */
function titleOf({ size, level, rules = [], jigsaw, constraints = [], technique }) {
  const kind = technique ? t("new.practiceTitle", { name: techniqueName(technique) }) : t(`level.${level ?? "random"}`);
  const variants = [...(jigsaw ? [t("rule.jigsaw")] : []), ...rules.map((rule) => t(`rule.${rule}`))];
  return [kind, `${size}×${size}`, ...variants, ...constraints.map(kindName)].join(" · ");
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
      provenance: { practice: recipe.technique },
    });
  }
  return job;
}

/** Opens what the address names; or else the draft or the latest game, or on a first visit the start screen. */
export async function openFromAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [id, text] = [fields.get("game"), fields.get("puzzle")];
  const arriving = !state.game;
  try {
    if (id && arriving) {
      showGame(await fetchGame(id));
    } else if (id && id !== state.game?.id) {
      await openGame(id);
    } else if (text) {
      await openSource(text);
    } else if (fields.has("givens")) {
      await startFound(puzzleOfLink(fields));
    }
  } catch (error) {
    complain(error);
  }
  if (arriving) {
    await resumeDraft();
  }
  const { games } = await listGames({ limit: 1 });
  if (!state.game) {
    await showLatest(games.at(0)?.id);
  }
}

/**
 * Shows a game behind whatever dialog or draft is open, unless the user opens another meanwhile.
 *
 * @param {string | undefined} id of the latest saved game, if there is one
 */
export async function showLatest(id) {
  const before = state.game?.id;
  const game = id && (await fetchGame(id));
  if (state.game?.id !== before) {
    return;
  }
  if (game) {
    showGame(game);
  } else {
    showNoGame();
  }
}
