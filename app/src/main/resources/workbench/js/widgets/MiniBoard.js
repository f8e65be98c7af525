import { html } from "/assets/vendor/preact.js";

/**
 * A thumbnail of which cells are given and which are filled.
 *
 * @param {{givens: string, values?: string}} props
 */
export function MiniBoard({ givens, values = givens }) {
  const size = Math.round(Math.sqrt(givens.length));
  /** @param {string} text */
  const squares = (text) =>
    [...text]
      .map((mark, cell) => (mark === "." ? "" : `M${cell % size} ${Math.floor(cell / size)}h.8v.8h-.8z`))
      .join("");
  return html`
    <svg class="mini-board" viewBox="-.6 -.6 ${size + 1} ${size + 1}" aria-hidden="true">
      <path class="placed" d=${squares(values)} /><path class="given" d=${squares(givens)} />
    </svg>`;
}
