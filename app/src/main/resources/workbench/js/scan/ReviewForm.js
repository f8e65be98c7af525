import { html, useLayoutEffect, useRef } from "/assets/vendor/preact.js";
import { allDigits, cellName, digitOf, filledCount, symbol } from "../board/digits.js";
import { isModified, movedCursor } from "../board/keys.js";
import { RuleChoice } from "../dialogs/RuleChoice.js";
import { editClues } from "../state/draft.js";
import { startGame } from "../state/opening.js";
import { firstHint } from "../state/play.js";
import { verdictOf } from "../state/positions.js";
import { update } from "../state/store.js";
import { Button } from "../widgets/Button.js";
import { Choice } from "../widgets/Choice.js";
import { useDocumentEvent } from "../widgets/hooks.js";
import { t } from "../words/words.js";
import { Comparison } from "./Comparison.js";
import { changeScan, confirmCell, correct, enter, select } from "./scan.js";

/** @import {Review, Scan} from "./scan.js" */

const ROLES = /** @type {const} */ (["clue", "digit", "mark"]);

/** @param {{review: Review}} props */
function Pad({ review }) {
  const { cell, position, view } = review;
  const isOpen = (position.values ?? position.givens)[cell] === ".";
  /** @param {import("./corrections.js").Role} role */
  const setRole = (role) => {
    review.role = role;
    update({});
  };
  /** @param {number} digit */
  const isShown = (digit) =>
    (review.role === "mark" ? position.candidates?.[cell] : position.values?.[cell])?.includes(symbol(digit)) ?? false;
  return html`
    <fieldset class="scan-pad" disabled=${cell < 0}>
      <legend class="caption">${cell < 0 ? t("scan.pick") : t("scan.holds", { cell: cellName(cell, view.grid.size) })}</legend>
      <${Choice} label=${t("scan.role")} value=${review.role} onChoose=${setRole}
                 options=${ROLES.filter((role) => isOpen || role !== "mark").map((role) => [role, t(`scan.role.${role}`)])} />
      <div class="scan-digits">
        ${allDigits(view.grid.size).map(
          (digit) =>
            html`<${Button} label=${symbol(digit)} pressed=${isShown(digit)} onClick=${() => enter(review, digit)} />`,
        )}
      </div>
      <${Button} label=${t("scan.empty")} onClick=${() => enter(review, 0)} />
      <${Button} label=${t("scan.right")} disabled=${!review.doubts.includes(cell)} onClick=${() => confirmCell(review)} />
    </fieldset>`;
}

/**
 * @param {Review} review
 * @param {KeyboardEvent} event
 */
function onKey(review, event) {
  const { grid, board } = review.view;
  if (isModified(event)) {
    return;
  }
  const digit = digitOf(event.key, grid.size);
  const cursor = review.cell < 0 ? null : { cell: review.cell, digit: 0 };
  const moved = event.key.startsWith("Arrow") && movedCursor(event, cursor, board, grid.size);
  if (moved) {
    event.preventDefault();
    select(review, moved.cell);
  } else if (cursor && (digit || ["0", "Backspace", "Delete"].includes(event.key))) {
    event.preventDefault();
    enter(review, digit);
  }
}

/**
 * Shows a reading for the user to check and correct, and starts the game.
 *
 * @param {{scan: Scan, review: Review}} props
 */
export function ReviewForm({ scan, review }) {
  const { position, doubts, warnings } = review;
  const { grid, board, solutions } = review.view;
  const actions = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(
    () => queueMicrotask(() => actions.current?.querySelector("button")?.focus({ preventScroll: true })),
    [],
  );
  useDocumentEvent("keydown", (event) => onKey(review, event));
  const cluesClash = board.clashes.some((cell) => position.givens[cell] !== "." && !board.givens[cell]);
  const verdict = [
    t("clues", { count: filledCount(position.givens) }),
    verdictOf(review.view),
    ...(doubts.length > 0 ? [t("scan.toCheck", { count: doubts.length })] : []),
  ];
  const play = () =>
    startGame({ position: review.position, provenance: { warnings: doubts.length > 0 ? warnings : [] } });
  const hint = () => play().then(() => firstHint(review.hasMarks));
  return html`
    <${Comparison} review=${review} />
    <p class="notice ${solutions === 0 ? "bad" : solutions === 1 && doubts.length === 0 ? "good" : ""}" role="status">${verdict.join(" · ")}</p>
    <${Pad} review=${review} />
    ${warnings.length > 0 && html`<div>${warnings.map((warning) => html`<p class="caveat">${warning}</p>`)}</div>`}
    <details open=${solutions === 2 || grid.rules.length > 0}>
      <summary>${t("scan.rules")}</summary>
      <${RuleChoice} rules=${position.rules ?? []} onChange=${(/** @type {string[]} */ rules) => correct(review, { ...position, rules })} />
    </details>
    <div ref=${actions} class="actions scan-actions">
      <${Button} label=${t("scan.hint")} icon="hint" look="primary" disabled=${cluesClash} onClick=${hint} />
      <${Button} label=${t("scan.play")} disabled=${cluesClash} onClick=${play} />
      ${position.constraints && html`<${Button} label=${t("scan.edit")} onClick=${() => editClues(position)} />`}
      ${scan.whole && html`<${Button} label=${t("scan.corners")} look="quiet" onClick=${() => changeScan(scan, { stage: "corners" })} />`}
    </div>`;
}
