import { html, useEffect, useState } from "/assets/vendor/preact.js";
import { LevelBadge } from "../panels/StepView.js";
import { changeCatalogue, loadCatalogue } from "../state/catalogue.js";
import { state } from "../state/store.js";
import { Button } from "../widgets/Button.js";
import { Dialog } from "../widgets/Dialog.js";
import { withText } from "../widgets/hooks.js";
import { t } from "../words/words.js";

/** @import {Technique} from "../types.js" */

const DRAGGED = "application/x-whydoku-technique";

/** @param {object} change one change alone, so that it leaves those of other tabs as they are */
function adjust(change) {
  return changeCatalogue("PATCH", "/techniques", change);
}

/** @param {{technique: Technique, earlier?: Technique, later?: Technique}} props with its neighbours among those that are on */
function TechniqueRow({ technique: { id, name, about, level, weight, plugin, on }, earlier, later }) {
  /** @type {(event: DragEvent) => void} */
  const onDragStart = ({ dataTransfer }) => dataTransfer?.setData(DRAGGED, id);
  /** @param {DragEvent} event */
  const onDragOver = (event) => on && event.dataTransfer?.types.includes(DRAGGED) && event.preventDefault();
  /** @type {(event: DragEvent) => void} */
  const onDrop = ({ dataTransfer }) => {
    const dragged = dataTransfer?.getData(DRAGGED);
    if (dragged) {
      const ids = state.catalogue?.techniques.map((each) => each.id) ?? [];
      adjust({ id: dragged, [ids.indexOf(dragged) < ids.indexOf(id) ? "after" : "before"]: id });
    }
  };
  return html`
    <li class=${on ? "" : "off"} draggable=${on} onDragStart=${onDragStart} onDragOver=${onDragOver} onDrop=${onDrop}>
      <input type="checkbox" role="switch" aria-label=${name} checked=${on} onChange=${() => adjust({ id, on: !on })} />
      <div>
        <p><strong>${name}</strong> <${LevelBadge} level=${level} /> <span class="credit">${t("techniques.source", { plugin, weight })}</span></p>
        <p class="muted">${about}</p>
      </div>
      <${Button} label=${t("techniques.earlier", { name })} icon="up" look="quiet bare" disabled=${!earlier} onClick=${() => adjust({ id, before: earlier?.id })} />
      <${Button} label=${t("techniques.later", { name })} icon="down" look="quiet bare" disabled=${!later} onClick=${() => adjust({ id, after: later?.id })} />
    </li>`;
}

function CommandLine() {
  const { profile, commandProfile = "" } = state.catalogue ?? {};
  const follows = commandProfile === "workbench";
  const wish = follows ? "default" : profile;
  return html`
    <div class="notice command-line">
      <p>${follows ? t("techniques.followed") : t("techniques.commands", { name: commandProfile })}</p>
      ${wish !== commandProfile && html`<${Button} label=${t(follows ? "techniques.unfollow" : "techniques.follow")} onClick=${() => adjust({ commandProfile: wish })} />`}
    </div>`;
}

export function TechniquesDialog() {
  useEffect(() => {
    loadCatalogue();
  }, []);
  const { profile = "", profiles = [] } = state.catalogue ?? {};
  const techniques = state.catalogue?.techniques.filter(({ on, standard }) => on || standard) ?? [];
  const [search, setSearch] = useState("");
  const [withDrawn, setWithDrawn] = useState(Boolean(state.game?.position.constraints?.length));
  const listed = techniques.filter(({ needsConstraints }) => withDrawn || search || !needsConstraints);
  const on = listed.filter((technique) => technique.on);
  const matches = listed.filter(({ id, name }) => `${id} ${name}`.toLowerCase().includes(search.toLowerCase()));
  return html`
    <${Dialog} title=${t("nav.techniques")} wide>
      <p class="muted">${t("techniques.intro", { on: on.length, total: listed.length })}</p>
      <div class="fields">
        <input type="search" aria-label=${t("techniques.search")} placeholder=${t("techniques.search")} value=${search} onInput=${withText(setSearch)} />
        <select aria-label=${t("techniques.profile")} value=${profile}
                onChange=${withText((name) => adjust({ profile: name }))}>
          ${profiles.map((name) => html`<option value=${name}>${t("techniques.profile")}: ${name}</option>`)}
        </select>
        <label class="switch-row">
          <input type="checkbox" checked=${withDrawn} onChange=${() => setWithDrawn(!withDrawn)} /> ${t("workshop.techniques")}
        </label>
      </div>
      <${CommandLine} />
      <ul class="entries">
        ${matches.map(
          (technique) =>
            html`<${TechniqueRow} key=${technique.id} technique=${technique} earlier=${on[on.indexOf(technique) - 1]} later=${technique.on ? on[on.indexOf(technique) + 1] : undefined} />`,
        )}
      </ul>
    <//>`;
}
