// A link whose fragment holds the members of a JSON position.

import { t } from "../words/words.js";

/** @import {StoredConstraint} from "../types.js" */

// Version 2 has constraints, which a reader of version 1 would pass over.
const VERSIONS = ["1", "2"];
// It tells where a link ends that a mail program has wrapped.
const END = "&end=1";
const MAX_LINKS = 1000;
const LISTS = ["rules", "candidates", "givenCandidates"];
const TEXTS = ["boxes", "regions", "givens", "values"];

/** @param {StoredConstraint} constraint */
function clueText({ kind, cells, parameters }) {
  return `${kind} ${cells.join("")} ${new URLSearchParams(parameters)}`.trim();
}

/**
 * @param {string} text
 * @returns {StoredConstraint}
 */
function clueOf(text) {
  const [kind, cells = "", parameters] = text.split(" ");
  return {
    kind,
    cells: cells.split(/(?=r)/).filter(Boolean),
    parameters: Object.fromEntries(new URLSearchParams(parameters)),
  };
}

/** @param {Pick<import("../types.js").Game, "position" | "title" | "about">} game */
export function linkTo({ position: { constraints = [], ...position }, title, about }) {
  const fields = new URLSearchParams({ v: VERSIONS[constraints.length > 0 ? 1 : 0] });
  for (const constraint of constraints) {
    fields.append("clue", clueText(constraint));
  }
  for (const [name, value] of Object.entries({
    ...position,
    boxes: position.boxes ?? "none",
    title,
    text: about.rules,
  })) {
    if (typeof value !== "number" && value?.length) {
      fields.set(name, Array.isArray(value) ? value.join("-") : value);
    }
  }
  return `${location.origin}/#${fields}${END}`;
}

/**
 * @param {URLSearchParams} fields
 * @param {number} [line] of the text that it stands in
 * @returns {import("../types.js").FoundPuzzle} for the host to check
 */
export function puzzleOfLink(fields, line = 1) {
  if (!VERSIONS.includes(fields.get("v") ?? VERSIONS[0])) {
    throw new Error(t("error.linkVersion"));
  }
  const members = [...fields]
    .filter(([name]) => LISTS.includes(name) || TEXTS.includes(name))
    .map(([name, text]) => [name, LISTS.includes(name) ? text.split("-") : text === "none" ? null : text]);
  const constraints = fields.getAll("clue").map(clueOf);
  const position = { ...Object.fromEntries(members), ...(constraints.length > 0 && { constraints }) };
  return { line, position, title: fields.get("title") ?? "", rules: fields.get("text") ?? "" };
}

/**
 * Returns the link that a text starts with, joined up again where it was wrapped.
 *
 * @param {string} text
 */
function unwrapped(text) {
  const lines = text.split(/[ \t]*\r?\n[ \t>]*/);
  const marked = lines.join("").match(new RegExp(`^\\S*?${END}`));
  if (marked) {
    return marked[0];
  }
  // Without that mark, the link goes on over each line break unless a word follows.
  let link = "";
  for (const line of lines) {
    const [start, ...rest] = line.split(/\s/);
    if (link && (!start || /^(https?:\/\/|\p{L}*\p{Ll}\p{L}*[.,:;!?]*$)/u.test(start))) {
      break;
    }
    link += start;
    if (rest.length > 0) {
      break;
    }
  }
  return withoutPunctuation(link);
}

/** @param {string} link whose last dots may be empty cells, or the end of a sentence */
function withoutPunctuation(link) {
  const grid = /^(.*[#&](?:givens|values)=)([\w.]*)[^&]*$/.exec(link);
  if (!grid) {
    return link.replace(/[)>\].,;:!?"']+$/, "");
  }
  const cells = Math.floor(Math.sqrt(grid[2].length)) ** 2;
  return grid[1] + (grid[2].slice(cells) === "." ? grid[2].slice(0, cells) : grid[2]);
}

/**
 * Returns the fields of each of our links in a text, whichever host it was made on.
 *
 * @param {string} text
 */
export function linksIn(text) {
  const starts = text.includes("#") ? [...text.matchAll(/https?:\/\//g)].map(({ index }) => index) : [];
  return starts
    .slice(0, MAX_LINKS)
    .map((start, place) => ({
      line: text.slice(0, start).split("\n").length,
      fields: new URLSearchParams(unwrapped(text.slice(start, starts[place + 1])).split("#")[1]),
    }))
    .filter(({ fields }) => fields.has("v") && (fields.has("givens") || fields.has("clue")));
}
