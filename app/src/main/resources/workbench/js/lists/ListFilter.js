import { html, useLayoutEffect, useState } from "/assets/vendor/preact.js";
import { LEVELS } from "../state/catalogue.js";
import { state } from "../state/store.js";
import { withText } from "../widgets/hooks.js";
import { t, tOr } from "../words/words.js";

/** @import {Query} from "./list.js" */

const SYMMETRIES = [
  "none",
  "rotational",
  "horizontal",
  "vertical",
  "diagonal",
  "antidiagonal",
  "quarter-turn",
  "both-axes",
  "both-diagonals",
  "full",
];

/**
 * Returns the query with one criterion set, or dropped if its value is empty.
 *
 * @param {Query} query
 * @param {string} name
 * @param {string} value
 * @returns {Query}
 */
export function withCriterion(query, name, value) {
  const others = Object.entries(query.criteria).filter(([other]) => other !== name);
  return { ...query, offset: 0, criteria: Object.fromEntries(value ? [...others, [name, value]] : others) };
}

/**
 * A field whose text counts only once it is entered, so that no refresh of the table undoes what is being typed.
 *
 * @param {{label: string, example: string, value: string, onChange: (event: Event) => void}} props
 */
function Range({ label, example, value, onChange }) {
  const [typed, setTyped] = useState(value);
  useLayoutEffect(() => setTyped(value), [value]);
  return html`
    <label class="field">
      <span class="caption">${label}</span>
      <input placeholder=${t("list.example", { example })} value=${typed} onInput=${withText(setTyped)} onChange=${onChange} />
    </label>`;
}

/** @param {{query: Query, onChange: (query: Query) => void}} props */
export function ListFilter({ query, onChange }) {
  /** @param {string} name */
  const setter = (name) => withText((text) => onChange(withCriterion(query, name, text.trim())));
  /**
   * @param {"level" | "uses" | "solved-by" | "symmetry"} name
   * @param {string[][]} options each a value and its label
   */
  const menu = (name, options) => html`
    <label class="field">
      <span class="caption">${t(`list.${name}`)}</span>
      <select value=${query.criteria[name] ?? ""} onChange=${setter(name)}>
        <option value="">${t("list.any")}</option>
        ${options.map(([value, label]) => html`<option value=${value}>${label}</option>`)}
      </select>
    </label>`;
  /** @type {(name: "clues" | "rating", example: string) => unknown} */
  const range = (name, example) =>
    html`<${Range} label=${t(`list.${name}`)} example=${example} value=${query.criteria[name] ?? ""} onChange=${setter(name)} />`;
  /**
   * @param {"minimal" | "one-step" | "unique"} name
   * @param {boolean} on
   * @param {() => Query} toggled
   */
  const tick = (name, on, toggled) =>
    html`<label><input type="checkbox" checked=${on} onChange=${() => onChange(toggled())} /> ${t(`list.${name}`)}</label>`;
  /** @param {"minimal" | "one-step"} name */
  const flag = (name) =>
    tick(name, name in query.criteria, () => withCriterion(query, name, name in query.criteria ? "" : "true"));

  const techniques = (state.catalogue?.techniques ?? []).filter(({ standard }) => standard);
  const beyond = techniques.filter(({ level }) => level !== "easy" && level !== "medium");
  return html`
    <div class="list-filter">
      ${menu(
        "level",
        LEVELS.map((level) => [level, t(`level.${level}`)]),
      )}
      ${range("rating", "7.0-8.5")}
      ${range("clues", "22-25")}
      ${menu(
        "uses",
        techniques.map(({ id, name }) => [id, name]),
      )}
      ${menu("solved-by", [
        ["singles", t("list.singles")],
        ["basics", t("list.basics")],
        ...beyond.map(({ id, name }) => [`basics,${id}`, t("list.basicsAnd", { name })]),
      ])}
      ${menu(
        "symmetry",
        SYMMETRIES.map((id) => [id, tOr(`symmetry.${id}`, id)]),
      )}
    </div>
    <div class="list-ticks">
      ${flag("minimal")} ${flag("one-step")}
      ${tick("unique", query.unique, () => ({ ...query, offset: 0, unique: !query.unique }))}
    </div>`;
}
