import { readStored, store } from "./storage.js";

/**
 * @typedef {object} Version
 * @property {import("../types.js").Position} puzzle
 * @property {number} cell the selected one
 * @property {string | null} [painted] the regions
 * @property {string} [own] the player's own digits; only a copy of a puzzle that is being played has them
 */

const FORMAT = 1;
const MAX_VERSIONS = 300;

/** @param {Version | undefined} version */
function contentOf(version) {
  return JSON.stringify([version?.puzzle, version?.painted, version?.own]);
}

/** The versions of one draft, which this browser keeps for undo and for the next visit. */
export class DraftHistory {
  /** @type {Version[]} */
  versions = [];
  at = -1;

  /** @param {string} key in the browser's storage */
  constructor(key) {
    this.key = key;
    this.load();
  }

  get current() {
    return this.versions[this.at];
  }

  load() {
    Object.assign(this, readStored(this.key, FORMAT));
  }

  /** Returns false if the browser will not keep it. */
  save() {
    const { key, versions, at } = this;
    // Where there is no room for the history, the latest version alone may fit.
    return store(key, FORMAT, { versions, at }) || store(key, FORMAT, { versions: [this.current], at: 0 });
  }

  /** @param {Version} version */
  differsFrom(version) {
    return contentOf(version) !== contentOf(this.current);
  }

  /** @param {Version} version takes the place of those that were undone */
  add(version) {
    this.versions = [...this.versions.slice(0, this.at + 1), version].slice(-MAX_VERSIONS);
    this.at = this.versions.length - 1;
  }
}
