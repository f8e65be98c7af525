// The texts that the user types into a game: its title and notes. Each stays in this browser until the host has it.

import { call, isOffline, isRefusal, messageOf } from "../api.js";
import { changeGame } from "./game.js";
import { readStored, store, storedKeys } from "./storage.js";
import { update } from "./store.js";

/** @import {Game} from "../types.js" */
/** @typedef {"title" | "note" | `step ${string}`} Field */

/**
 * @typedef {object} Unsaved
 * @property {string} game
 * @property {Field} field
 * @property {string} text
 * @property {string[]} replaces the text that the user started from, and those that were sent without an answer
 * @property {string} [theirs] what somebody else has written there meanwhile
 * @property {string} [failure] why it could not be saved
 */

const PREFIX = "whydoku.unsaved.";
const VERSION = 1;
const PAUSE_MS = 400;
const RETRY_MS = 2000;
const SENT_REMEMBERED = 3;

/** @type {Map<string, Unsaved>} */
const unsaved = new Map();
let timer = 0;

/** @type {(game: string, field: Field) => string} */
const keyOf = (game, field) => `${PREFIX}${game}.${field}`;

/** @param {Field} field */
export const stepKeyOf = (field) => field.slice("step ".length);

/**
 * @param {Game} game
 * @param {Field} field
 */
function savedText(game, field) {
  return field === "title" || field === "note" ? game[field] : (game.notes[stepKeyOf(field)] ?? "");
}

/**
 * @param {Game} game
 * @param {Field} field
 */
export function unsavedIn(game, field) {
  return unsaved.get(keyOf(game.id, field));
}

/**
 * @param {Game} game
 * @param {Field} field
 */
export function textOf(game, field) {
  return unsavedIn(game, field)?.text ?? savedText(game, field);
}

export function allUnsaved() {
  return [...unsaved.values()];
}

/**
 * @param {Unsaved} entry
 * @param {boolean} [done]
 */
function keep(entry, done = false) {
  const key = keyOf(entry.game, entry.field);
  if (done) {
    unsaved.delete(key);
  } else {
    unsaved.set(key, entry);
  }
  // Another tab may have put a text of its own there.
  if (!done || readStored(key, VERSION)?.text === entry.text) {
    store(key, VERSION, done ? null : entry);
  }
  update({});
}

/** @param {number} delay */
function saveIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(saveTexts, delay);
}

/**
 * @param {Game} game
 * @param {Field} field
 * @param {string} text
 */
export function writeText(game, field, text) {
  keep({ game: game.id, field, replaces: [savedText(game, field)], ...unsavedIn(game, field), text });
  saveIn(PAUSE_MS);
}

/**
 * @param {Unsaved} sent
 * @param {(latest: Unsaved) => void} change is given the entry with what was typed meanwhile
 */
function afterSending(sent, change) {
  const latest = unsaved.get(keyOf(sent.game, sent.field));
  if (latest) {
    change(latest);
  }
}

/**
 * @param {Unsaved} entry
 * @returns {Promise<Game>}
 */
async function send(entry) {
  const { game, field, text, replaces } = entry;
  keep({ ...entry, replaces: [...new Set([replaces[0], ...[...replaces, text].slice(-SENT_REMEMBERED)])] });
  try {
    const changed = await (field.startsWith("step ")
      ? call("PUT", `/games/${game}/notes`, { key: stepKeyOf(field), text, replaces })
      : call("PATCH", `/games/${game}`, { [field]: text, replaces }));
    if (changed.saveError) {
      // The host has the text in memory only, so this browser keeps its copy.
      afterSending(entry, (latest) => keep({ ...latest, failure: changed.saveError }));
      return changed;
    }
    afterSending(entry, (latest) => keep({ game, field, text: latest.text, replaces: [text] }, latest.text === text));
    return changed;
  } catch (error) {
    if (!isRefusal(error, "edited-elsewhere")) {
      throw error;
    }
    const current = await call("GET", `/games/${game}`);
    afterSending(entry, (latest) => keep({ ...latest, failure: undefined, theirs: savedText(current, field) }));
    return current;
  }
}

/** Sends every text that the host lacks, but for those that wait for the user's decision. */
export async function saveTexts() {
  clearTimeout(timer);
  await Promise.all(
    [...unsaved].map(([key, { game }]) =>
      changeGame(game, () => {
        const entry = unsaved.get(key);
        return entry && entry.theirs === undefined ? send(entry).catch((error) => failed(entry, error)) : null;
      }),
    ),
  );
}

/**
 * @param {Unsaved} entry
 * @param {unknown} error
 */
function failed(entry, error) {
  afterSending(entry, (latest) => keep({ ...latest, failure: messageOf(error) }));
  if (isOffline(error)) {
    saveIn(RETRY_MS);
  }
  return null;
}

/**
 * Ends a conflict.
 *
 * @param {Unsaved} entry
 * @param {string} text to stand in place of both
 */
export function settleText({ game, field, theirs = "" }, text) {
  keep({ game, field, text, replaces: [theirs] });
  return saveTexts();
}

/** @param {Unsaved} entry */
export function discardText(entry) {
  keep(entry, true);
}

/** Takes up what an earlier visit could not save. */
export function resumeTexts() {
  for (const key of storedKeys(PREFIX)) {
    const entry = readStored(key, VERSION);
    if (entry) {
      unsaved.set(key, { ...entry, theirs: undefined, failure: undefined });
    }
  }
  return saveTexts();
}
