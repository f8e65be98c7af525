import { html, useRef } from "/assets/vendor/preact.js";
import { Button } from "../widgets/Button.js";
import { t } from "../words/words.js";
import { Bitmap } from "./Bitmap.js";
import { changeScan, readWithinCorners } from "./scan.js";

/** @type {Record<string, [number, number] | undefined>} */
const NUDGES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {number} percent */
const within = (percent) => Math.max(0, Math.min(100, percent));

/**
 * Lets the user show where the grid is.
 *
 * @param {{scan: import("./scan.js").Scan, whole: ImageBitmap}} props
 */
export function Corners({ scan, whole }) {
  const frame = useRef(/** @type {HTMLElement | null} */ (null));
  /** @type {(index: number, x: number, y: number) => void} */
  const move = (index, x, y) =>
    changeScan(scan, { corners: scan.corners.map((corner, at) => (at === index ? [within(x), within(y)] : corner)) });
  /** @type {(corner: [number, number], index: number) => unknown} */
  const handle = ([x, y], index) => {
    /** @param {PointerEvent & {currentTarget: Element}} event */
    const onPointerMove = ({ currentTarget, pointerId, clientX, clientY }) => {
      const box = frame.current?.getBoundingClientRect();
      if (box && currentTarget.hasPointerCapture(pointerId)) {
        move(index, (100 * (clientX - box.left)) / box.width, (100 * (clientY - box.top)) / box.height);
      }
    };
    /** @param {KeyboardEvent} event */
    const onKeyDown = (event) => {
      const nudge = NUDGES[event.key];
      if (nudge) {
        event.preventDefault();
        const step = event.shiftKey ? 5 : 0.5;
        move(index, x + step * nudge[0], y + step * nudge[1]);
      }
    };
    /** @param {PointerEvent & {currentTarget: Element}} event */
    const onPointerDown = ({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId);
    return html`
      <button type="button" class="handle" style=${{ left: `${x}%`, top: `${y}%` }}
              aria-label=${t("scan.corner", { number: index + 1 })}
              onPointerDown=${onPointerDown} onPointerMove=${onPointerMove} onKeyDown=${onKeyDown} />`;
  };
  return html`
    <p>${t("scan.corners.intro")}</p>
    <div ref=${frame} class="scan-corners" style=${{ "--aspect": whole.width / whole.height }}>
      <${Bitmap} bitmap=${whole} label=${t("scan.whole")} />
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true"><polygon points=${scan.corners.join(" ")} /></svg>
      ${scan.corners.map(handle)}
    </div>
    <div class="actions">
      <${Button} label=${t("scan.corners.read")} look="primary" onClick=${() => readWithinCorners(scan)} />
      ${scan.reviews.length > 0 && html`<${Button} label=${t("cancel")} onClick=${() => changeScan(scan, { stage: "review", error: "" })} />`}
    </div>`;
}
