import { html } from "/assets/vendor/preact.js";
import { allDigits, has, symbol } from "../board/digits.js";
import { Button } from "../widgets/Button.js";
import { Choice } from "../widgets/Choice.js";
import { withText } from "../widgets/hooks.js";
import { t } from "../words/words.js";
import { isStrongNext } from "./claim.js";
import { changeRoom, chooseForm, replaceClaim, room, takeBackPick, writeClaim } from "./room.js";

/** @import {PositionView, Spot} from "../types.js" */

const FORMS = /** @type {const} */ (["fact", "cells", "chain", "net"]);

/**
 * The digits of the selected cell, large enough for a finger. On a bare board it gives no candidate away.
 *
 * @param {{view: PositionView, bare?: boolean, onPick: (spot: Spot) => void}} props
 */
export function PickPad({ view: { grid, board }, bare, onPick }) {
  const cell = room.cursor?.cell ?? -1;
  /** @param {number} digit */
  const isOpen = (digit) => cell >= 0 && (bare ? !board.values[cell] : has(board.candidates[cell], digit));
  return html`
    <div class="digit-grid pick-pad" role="group" aria-label=${t("pad.label")}>
      ${allDigits(grid.size).map(
        (digit) => html`
          <button type="button" class="digit" disabled=${!isOpen(digit)} onClick=${() => onPick({ cell, digit })}>${symbol(digit)}</button>`,
      )}
    </div>`;
}

function PenOptions() {
  const { pen, claim } = room;
  const { form, holds, aside } = pen;
  const truths = [
    [true, t("claim.is")],
    [false, t("claim.isNot")],
  ];
  return html`
    <div class="actions pen">
      ${
        form === "chain"
          ? html`<span class="muted">${t(claim.trim() ? `claim.next.${isStrongNext(claim) ? "strong" : "weak"}` : "claim.next.first")}</span>`
          : html`<${Choice} label=${t("claim.truth")} value=${holds} options=${truths}
              onChoose=${(/** @type {boolean} */ chosen) => changeRoom({ pen: { ...pen, holds: chosen } })} />`
      }
      ${
        (form === "chain" || form === "net") &&
        html`<${Button} label=${t(`claim.aside.${form}`)} tip=${t(`claim.aside.${form}.tip`)} pressed=${aside} disabled=${!claim.trim()}
          onClick=${() => changeRoom({ pen: { ...pen, aside: !aside } })} />`
      }
    </div>`;
}

/**
 * Where a claim is drawn, typed or pasted. Its children are what the judge has said of it.
 *
 * @param {{view: PositionView, onPick: (spot: Spot) => void, onSubmit: () => void, children: unknown}} props
 */
export function ClaimEditor({ view, onPick, onSubmit, children }) {
  const { pen, claim, earlier, busy } = room;
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    if (room.claim.trim()) {
      onSubmit();
    }
  };
  // An exercise has chosen the form, so there the choice comes last.
  const forms = html`
    <${Choice} label=${t("claim.form")} value=${pen.form} options=${FORMS.map((form) => [form, t(`claim.form.${form}`)])}
      onChoose=${chooseForm} />`;
  return html`
    <form class="claim" onSubmit=${submit}>
      ${!room.exercise && forms}
      ${pen.form !== "cells" && html`<${PickPad} view=${view} onPick=${onPick} /><${PenOptions} />`}
      <textarea class="code" rows="2" aria-label=${t("claim.label")} placeholder=${t(`claim.example.${pen.form}`)} value=${claim}
        spellcheck=${false} autocapitalize="off" onInput=${withText(writeClaim)}
        onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && submit(event)} />
      <div class="actions">
        <${Button} label=${t("claim.check")} icon="set" look="primary" disabled=${busy || !claim.trim()} />
        <${Button} label=${t("claim.back")} icon="undo" look="bare" disabled=${earlier.length === 0} onClick=${takeBackPick} />
        <${Button} label=${t("claim.clear")} icon="trash" look="bare" disabled=${!claim} onClick=${() => replaceClaim("")} />
      </div>
      ${children}
      ${room.exercise && forms}
      <p class="muted">${t(`claim.how.${pen.form}`)}</p>
    </form>`;
}
