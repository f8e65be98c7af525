import { html, useState } from "/assets/vendor/preact.js";
import { LevelBadge } from "../panels/StepView.js";
import { changeCatalogue } from "../state/catalogue.js";
import { state } from "../state/store.js";
import { Button } from "../widgets/Button.js";
import { Dialog } from "../widgets/Dialog.js";
import { withText } from "../widgets/hooks.js";
import { t } from "../words/words.js";

/** @import {Technique} from "../types.js" */

const DRAGGED = "application/x-whydoku-technique";

/** @param {(techniques: Technique[]) => Technique[]} edit */
function editProfile(edit) {
  const chosen = () => edit(state.catalogue?.techniques ?? []).filter(({ on }) => on);
  return changeCatalogue("PUT", "/profile", () => ({ techniques: chosen().map(({ id }) => id) }));
}

/** @param {string} id */
function toggle(id) {
  return editProfile((all) => all.map((each) => (each.id === id ? { ...each, on: !each.on } : each)));
}

/**
 * Moves a technique among those that are on.
 *
 * @param {string} id
 * @param {(from: number, on: Technique[]) => number} destination
 */
function move(id, destination) {
  return editProfile((all) => {
    const on = all.filter((each) => each.on);
    const from = on.findIndex((each) => each.id === id);
    return from < 0 ? on : on.toSpliced(from, 1).toSpliced(Math.max(destination(from, on), 0), 0, on[from]);
  });
}

/** @param {{technique: Technique, first: boolean, last: boolean}} props */
function TechniqueRow({ technique: { id, name, about, level, weight, plugin, on }, first, last }) {
  /** @type {(event: DragEvent) => void} */
  const onDragStart = ({ dataTransfer }) => dataTransfer?.setData(DRAGGED, id);
  /** @param {DragEvent} event */
  const onDragOver = (event) => on && event.dataTransfer?.types.includes(DRAGGED) && event.preventDefault();
  /** @type {(event: DragEvent) => void} */
  const onDrop = ({ dataTransfer }) => {
    const dragged = dataTransfer?.getData(DRAGGED);
    if (dragged) {
      move(dragged, (_, all) => all.findIndex((each) => each.id === id));
    }
  };
  return html`
    <li class=${on ? "" : "off"} draggable=${on} onDragStart=${onDragStart} onDragOver=${onDragOver} onDrop=${onDrop}>
      <input type="checkbox" role="switch" aria-label=${name} checked=${on} onChange=${() => toggle(id)} />
      <div>
        <p><strong>${name}</strong> <${LevelBadge} level=${level} /> <span class="credit">${t("techniques.source", { plugin, weight })}</span></p>
        <p class="muted">${about}</p>
      </div>
      <${Button} label=${t("techniques.earlier", { name })} icon="up" look="quiet bare" disabled=${!on || first} onClick=${() => move(id, (from) => from - 1)} />
      <${Button} label=${t("techniques.later", { name })} icon="down" look="quiet bare" disabled=${!on || last} onClick=${() => move(id, (from) => from + 1)} />
    </li>`;
}

export function TechniquesDialog() {
  const { profile = "", profiles = [] } = state.catalogue ?? {};
  const techniques = state.catalogue?.techniques.filter(({ on, standard }) => on || standard) ?? [];
  const [search, setSearch] = useState("");
  const on = techniques.filter((technique) => technique.on);
  const matches = techniques.filter(({ id, name }) => `${id} ${name}`.toLowerCase().includes(search.toLowerCase()));
  return html`
    <${Dialog} title=${t("nav.techniques")} wide>
      <p class="muted">${t("techniques.intro", { on: on.length, total: techniques.length })}</p>
      <div class="fields">
        <input type="search" aria-label=${t("techniques.search")} placeholder=${t("techniques.search")} value=${search} onInput=${withText(setSearch)} />
        <select aria-label=${t("techniques.profile")} value=${profile}
                onChange=${withText((name) => changeCatalogue("PUT", "/profile", () => ({ name })))}>
          ${profiles.map((name) => html`<option value=${name}>${t("techniques.profile")}: ${name}</option>`)}
        </select>
      </div>
      <ul class="entries">
        ${matches.map(
          (technique) =>
            html`<${TechniqueRow} key=${technique.id} technique=${technique} first=${technique === on[0]} last=${technique === on.at(-1)} />`,
        )}
      </ul>
    <//>`;
}
