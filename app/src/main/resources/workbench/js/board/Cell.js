import { Component, html } from "/assets/vendor/preact.js";
import { t } from "../words/words.js";
import { cellName, digitsIn, has, symbol } from "./digits.js";
import { CELL, corner, slotCentre } from "./layout.js";
import { seating } from "./packing.js";
import { stamp } from "./shapes.js";

const MIDDLE = { x: CELL / 2, y: CELL / 2 };

/**
 * @typedef {object} Look What all cells share. It is replaced only when they must all be redrawn.
 * @property {import("../types.js").Grid} grid
 * @property {boolean} grounded whether a clue has its grey ground
 * @property {boolean} showImpossible
 * @property {boolean} packed
 */

/**
 * @typedef {object} CellProps
 * @property {Look} look
 * @property {number} cell
 * @property {number} value
 * @property {boolean} given
 * @property {boolean} clash
 * @property {boolean} selected
 * @property {number} candidates
 * @property {number} singletons
 * @property {number} shown the digits that may be drawn as candidates; none while clues are entered
 * @property {number} corners
 * @property {number} centres
 */

/** @param {CellProps} props */
function label({ cell, look, value, given, clash, shown, candidates, singletons, corners, centres }) {
  const { size } = look.grid;
  /** @param {number} mask */
  const list = (mask) => ({ digits: digitsIn(mask).map(symbol).join(" ") });
  const parts = [t("cell.place", { row: Math.floor(cell / size) + 1, column: (cell % size) + 1 })];
  if (value) {
    parts.push(t(given ? "cell.given" : "cell.placed", { digit: symbol(value) }), clash ? t("cell.clash") : "");
  } else if (!shown) {
    parts.push(
      t("cell.empty"),
      centres ? t("cell.centres", list(centres)) : "",
      corners ? t("cell.corners", list(corners)) : "",
    );
  } else {
    parts.push(candidates ? t("cell.candidates", list(candidates)) : t("legend.dead"));
    parts.push(singletons ? t("cell.singleton", list(singletons)) : "");
    parts.push(corners ? t("cell.corners", list(corners)) : "");
  }
  return parts.filter(Boolean).join(", ");
}

/** @param {CellProps} props */
function candidateMarks({ look: { grid, showImpossible, packed }, candidates, singletons, shown }) {
  const { slots, stamps, digits } = seating(grid, candidates, packed);
  return digits.flatMap((digit, index) => {
    const state = has(singletons, digit) ? "singleton" : has(candidates, digit) ? "possible" : "impossible";
    const drawn = has(shown, digit) && (showImpossible || state !== "impossible");
    return drawn ? stamp(stamps[state], slotCentre(index + 1, slots), symbol(digit), digit) : [];
  });
}

/** @param {CellProps} props */
function content(props) {
  const { stamps } = props.look.grid.layout;
  if (props.value) {
    const kind = props.clash ? "clash" : props.given ? "given" : "placed";
    return stamp(
      [...(props.given && props.look.grounded ? stamps.ground : []), ...stamps[kind]],
      MIDDLE,
      symbol(props.value),
    );
  }
  return props.shown ? [...candidateMarks(props), ...(props.candidates ? [] : stamp(stamps.dead, MIDDLE))] : null;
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
    const { cell, look, value, shown, candidates, selected } = this.props;
    const { size } = look.grid;
    const { x, y } = corner(cell, size);
    const dead = !value && shown && !candidates;
    return html`
      <g id="cell-${cell}" role="gridcell" aria-label=${label(this.props)} aria-selected=${String(selected)}
         class=${dead ? "cell dead" : "cell"} data-cell=${cellName(cell, size)} transform="translate(${x} ${y})">
        <rect width=${CELL} height=${CELL} />
        <g aria-hidden="true">${content(this.props)}</g>
      </g>`;
  }
}
