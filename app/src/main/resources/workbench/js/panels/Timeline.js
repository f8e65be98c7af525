import { html, useState } from "/assets/vendor/preact.js";
import { withText } from "../widgets/hooks.js";
import { t } from "../words/words.js";

const HEIGHT = 100;
// Keeps a path of singles from filling the plot as if it were hard.
const LEAST_PEAK = 200;

/**
 * The difficulty along a path, as bars. An unseen slider lies over them, for the pointer and the keys.
 *
 * @param {{steps: import("../types.js").StepSummary[], number: number, onScrub: (number: number) => void}} props
 */
export function Timeline({ steps, number, onScrub }) {
  const [pointed, setPointed] = useState(-1);
  const peak = Math.max(LEAST_PEAK, ...steps.map(({ weight }) => weight));
  /** @param {PointerEvent & {target: HTMLElement}} event */
  const onPointerMove = ({ offsetX, target, pointerType }) =>
    setPointed(pointerType === "mouse" ? Math.floor((offsetX / target.clientWidth) * steps.length) : -1);
  /** @param {number} index */
  const place = (index) => ({ "--at": `${(100 * (index + 0.5)) / steps.length}%` });
  return html`
    <div class="timeline">
      <svg viewBox="0 0 ${steps.length} ${HEIGHT}" preserveAspectRatio="none" aria-hidden="true">
        ${steps.map(({ weight, level, deduction }, index) => {
          const height = deduction ? Math.max(Math.sqrt(weight / peak) * 0.92 * HEIGHT, 6) : HEIGHT / 2;
          return html`<rect class="bar ${deduction ? `level-${level}` : ""} ${index + 1 < number ? "past" : ""}"
            x=${index + 0.12} width="0.76" y=${HEIGHT - height} height=${height} />`;
        })}
      </svg>
      <i class="now" style=${place(number - 1)} />
      ${steps[pointed] && html`<span class="pointed" style=${place(pointed)}>${pointed + 1} · ${steps[pointed].name}</span>`}
      <input type="range" min="1" max=${steps.length} value=${number} aria-label=${t("path.timeline")}
             aria-valuetext="${number}: ${steps[number - 1].name}" style=${{ "--bar": `${100 / steps.length}%` }}
             onInput=${withText((text) => onScrub(Number(text)))} onPointerMove=${onPointerMove} onPointerLeave=${() => setPointed(-1)} />
    </div>`;
}
