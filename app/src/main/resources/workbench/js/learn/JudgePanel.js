import { html } from "/assets/vendor/preact.js";
import { Button } from "../widgets/Button.js";
import { t } from "../words/words.js";
import { ClaimEditor } from "./ClaimEditor.js";
import { applyClaim, pick, room, submitClaim } from "./room.js";
import { Told, Verdict } from "./Told.js";

/** @param {{view: import("../types.js").PositionView}} props */
export function JudgePanel({ view }) {
  const { shown, busy } = room;
  return html`
    <h3>${t("judge.title")}</h3>
    <${ClaimEditor} view=${view} onPick=${pick} onSubmit=${submitClaim}>
      <${Verdict} grid=${view.grid} />
      ${
        shown &&
        html`
          <div class="actions"><${Button} label=${t("judge.apply")} icon="set" look="primary" disabled=${busy} onClick=${applyClaim} /></div>
          <${Told} step=${shown} grid=${view.grid} />`
      }
    <//>`;
}
