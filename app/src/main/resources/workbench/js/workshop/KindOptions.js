import { html } from "/assets/vendor/preact.js";
import { state } from "../state/store.js";
import { language } from "../words/words.js";

/** @param {string} id */
export function kindName(id) {
  const name = state.catalogue?.constraints.find((kind) => kind.id === id)?.description ?? id;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** An option for each loaded kind of constraint, by name. */
export function KindOptions() {
  return (state.catalogue?.constraints ?? [])
    .toSorted((a, b) => a.description.localeCompare(b.description, language()))
    .map(({ id, rule }) => html`<option value=${id} title=${rule}>${kindName(id)}</option>`);
}
