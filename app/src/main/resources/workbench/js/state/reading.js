// What a pasted text or a file holds.

import { call } from "../api.js";
import { t } from "../words/words.js";
import { linksIn, puzzleOfLink } from "./link.js";

/** @import {Reading} from "../types.js" */

// The host's limit for a request. Of a longer list, the start is read.
const MAX_BYTES = 8 * 1024 * 1024;
// A longer list of puzzles opens as a table.
const MOST_AS_CARDS = 12;
const SEARCHED_FOR_LINKS = 1024 * 1024;

/** @param {Blob} part of a file, which a browser refuses if that has changed since it was chosen */
export function bytesOf(part) {
  return part.arrayBuffer().catch(() => {
    throw new Error(t("open.changed"));
  });
}

/** @param {Uint8Array} bytes */
function textOf(bytes) {
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes.subarray(0, SEARCHED_FOR_LINKS));
}

/**
 * @param {string | Blob} source
 * @param {Record<string, string>} options what the text cannot say: `from`, `boxes`, `rules`
 * @returns {Promise<Reading>}
 */
export async function read(source, options) {
  const whole = new Blob([source]);
  const bytes = await bytesOf(whole.slice(0, MAX_BYTES));
  const text = textOf(new Uint8Array(bytes));
  // A trace or another document may quote a link in its notes.
  const links = /^\s*[{[]\s*["{]/.test(text) ? [] : linksIn(text);
  if (links.length > 0) {
    return { puzzles: links.map(({ line, fields }) => puzzleOfLink(fields, line)), more: false };
  }

  const query = new URLSearchParams({ ...options, cut: String(whole.size > MAX_BYTES) });
  /** @type {Reading} */
  const reading = await call("POST", `/read?${query}`, new Blob([bytes]));
  // The text is kept with a puzzle whose drawings may have to be read again. In a list, each has a line of its own.
  const lines = text.split("\n");
  for (const puzzle of reading.puzzles.filter(({ drawings }) => drawings)) {
    puzzle.source = reading.puzzles.length > 1 ? lines[puzzle.line - 1] : text;
  }
  const long = reading.more || reading.puzzles.length > MOST_AS_CARDS;
  return long && !reading.puzzles.some(({ trace }) => trace) ? { ...reading, listOptions: options } : reading;
}
