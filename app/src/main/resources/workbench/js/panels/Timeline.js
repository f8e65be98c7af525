import { html } from "/assets/vendor/preact.js";
import { withText } from "../widgets/hooks.js";
import { t } from "../words/words.js";

const HEIGHT = 100;
// Keeps a path of singles from filling the plot as if it were hard.
const LEAST_PEAK = 200;

/**
 * The difficulty along a path, as bars under a slider.
 *
 * @param {{steps: import("../types.js").StepSummary[], number: number, onScrub: (number: number) => void}} props
 */
export function Timeline({ steps, number, onScrub }) {
  const peak = Math.max(LEAST_PEAK, ...steps.map(({ weight }) => weight));
  return html`
    <div class="timeline">
      <svg viewBox="0 0 ${steps.length} ${HEIGHT}" preserveAspectRatio="none" aria-hidden="true">
        <rect class="now" x=${number - 1} width="1" height=${HEIGHT} />
        ${steps.map(({ weight, level, deduction }, index) => {
          const height = deduction ? Math.max(Math.sqrt(weight / peak) * 0.92 * HEIGHT, 6) : HEIGHT / 2;
          return html`<rect class="bar ${deduction ? `level-${level}` : ""} ${index + 1 < number ? "past" : ""}"
            x=${index + 0.12} width="0.76" y=${HEIGHT - height} height=${height} />`;
        })}
      </svg>
      <input type="range" min="1" max=${steps.length} value=${number} aria-label=${t("path.timeline")}
             aria-valuetext="${number}: ${steps[number - 1].name}" style=${{ "--half-bar": `${50 / steps.length}%` }}
             onInput=${withText((text) => onScrub(Number(text)))} />
    </div>`;
}
