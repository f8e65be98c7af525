import { html } from "/assets/vendor/preact.js";
import { openCourse } from "../learn/course.js";
import { leaveRoom } from "../learn/room.js";
import { closeDraft, editEmptyGrid, openDraft, savedPuzzle } from "../state/draft.js";
import { state, update } from "../state/store.js";
import { Button } from "../widgets/Button.js";
import { Icon } from "../widgets/Icon.js";
import { t } from "../words/words.js";

export function goToStart() {
  closeDraft();
  leaveRoom();
  update({ atStart: true });
}

/** @param {{icon: import("../widgets/Icon.js").IconName, title: string, text: string, onClick: () => void}} props */
function Entrance({ icon, title, text, onClick }) {
  return html`
    <button class="entrance" onClick=${() => onClick()}>
      <${Icon} name=${icon} /><strong>${title}</strong><span class="muted">${text}</span>
    </button>`;
}

/** The four ways in. The course and the workshop open over it, so leaving them leads back here. */
export function StartScreen() {
  const hasDraft = savedPuzzle("setting") !== undefined;
  return html`
    <div class="start" role="main">
      <div>
        <h2>${t("start.title")}</h2>
        <p class="muted">${t("start.intro")}</p>
      </div>
      <div class="entrances">
        <${Entrance} icon="hint" title=${t("start.stuck")} text=${t("start.stuck.text")} onClick=${() => update({ dialog: "open" })} />
        <${Entrance} icon="games" title=${t("start.play")} text=${t("start.play.text")} onClick=${() => update({ dialog: "new" })} />
        <${Entrance} icon="learn" title=${t("nav.learn")} text=${t("start.learn.text")} onClick=${openCourse} />
        <${Entrance} icon="corner" title=${t("start.set")} text=${t(hasDraft ? "start.set.resume" : "start.set.text")}
                     onClick=${() => (hasDraft ? openDraft("setting") : editEmptyGrid(9, []))} />
      </div>
      ${
        state.game
          ? html`<${Button} label=${t("study.toGame")} icon="left" onClick=${() => update({ atStart: false })} />`
          : html`<p class="muted">${t("start.private")}</p>`
      }
    </div>`;
}
