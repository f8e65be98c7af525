import { Component, html } from "/assets/vendor/preact.js";
import { t } from "../words/words.js";
import { allDigits, cellName, digitsIn, has, symbol } from "./digits.js";
import { CELL, centre, corner, slots } from "./layout.js";
import { packedSize } from "./packing.js";

/**
 * @typedef {object} CellProps
 * @property {number} cell
 * @property {number} size
 * @property {number} value
 * @property {boolean} given
 * @property {boolean} clash
 * @property {boolean} selected
 * @property {boolean} blank whether candidates are left out, as while clues are entered
 * @property {number} candidates
 * @property {number} singletons
 * @property {number} involved the candidates that a step's picture names
 * @property {number} corners
 * @property {boolean} showImpossible
 * @property {boolean} packed
 * @property {string} language the label is redrawn when it changes
 */

/** @param {CellProps} props */
function label({ cell, size, value, given, clash, blank, candidates, singletons, corners }) {
  /** @param {number} mask */
  const list = (mask) => ({ digits: digitsIn(mask).map(symbol).join(" ") });
  const parts = [t("cell.place", { row: Math.floor(cell / size) + 1, column: (cell % size) + 1 })];
  if (value) {
    parts.push(t(given ? "cell.given" : "cell.placed", { digit: symbol(value) }), clash ? t("cell.clash") : "");
  } else if (blank) {
    parts.push(t("cell.empty"));
  } else {
    parts.push(candidates ? t("cell.candidates", list(candidates)) : t("legend.dead"));
    parts.push(singletons ? t("cell.singleton", list(singletons)) : "");
    parts.push(corners ? t("cell.corners", list(corners)) : "");
  }
  return parts.filter(Boolean).join(", ");
}

/** @param {CellProps} props */
function candidateMarks({ size, candidates, singletons, involved, showImpossible, packed }) {
  const room = packed ? packedSize(candidates) : size;
  const { radius } = slots(room);
  return (packed ? digitsIn(candidates) : allDigits(size)).map((digit, index) => {
    const possible = has(candidates, digit);
    if (!possible && !showImpossible) {
      return null;
    }
    const { x, y } = centre({ cell: 0, digit: index + 1 }, room);
    const single = has(singletons, digit);
    const state = single ? "singleton" : possible ? "possible" : "impossible";
    return html`
      ${single && html`<circle class="ring" cx=${x} cy=${y} r=${radius - 1} />`}
      <text class="candidate ${state} ${has(involved, digit) ? "involved" : ""}" data-digit=${digit} x=${x} y=${y}>
        ${symbol(digit)}
      </text>`;
  });
}

/** @param {CellProps} props */
function content(props) {
  if (props.value) {
    const kind = props.clash ? "clash" : props.given ? "given" : "placed";
    return html`<text class="value ${kind}" x=${CELL / 2} y=${CELL / 2}>${symbol(props.value)}</text>`;
  }
  if (props.blank) {
    return null;
  }
  return html`${candidateMarks(props)}${!props.candidates && html`<path class="dead-cross" d="M28 28l44 44m0-44L28 72" />`}`;
}

/**
 * One cell. It is redrawn only when it has changed, which keeps 25x25 boards quick.
 *
 * @extends {Component<CellProps>}
 */
export class Cell extends Component {
  /** @param {CellProps} next */
  shouldComponentUpdate(next) {
    return Object.entries(next).some(([name, value]) => this.props[/** @type {keyof CellProps} */ (name)] !== value);
  }

  render() {
    const { cell, size, value, blank, candidates, selected, packed } = this.props;
    const { x, y } = corner(cell, size);
    const dead = !value && !blank && !candidates;
    return html`
      <g id="cell-${cell}" role="gridcell" aria-label=${label(this.props)} aria-selected=${String(selected)}
         class=${dead ? "cell dead" : "cell"} data-cell=${cellName(cell, size)} transform="translate(${x} ${y})">
        <rect width=${CELL} height=${CELL} />
        <g aria-hidden="true" font-size=${packed ? slots(packedSize(candidates)).radius * 1.8 : undefined}>${content(this.props)}</g>
      </g>`;
  }
}
