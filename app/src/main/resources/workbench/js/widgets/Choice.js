import { html } from "/assets/vendor/preact.js";

/**
 * A row of buttons of which one is chosen.
 *
 * @template Value
 * @param {{label: string, value: Value, options: [Value, string][], onChoose: (value: Value) => void}} props
 */
export function Choice({ label, value, options, onChoose }) {
  return html`
    <div class="choice" role="group" aria-label=${label}>
      ${options.map(
        ([option, text]) => html`
          <button type="button" aria-pressed=${String(option === value)} onClick=${() => onChoose(option)}>${text}</button>`,
      )}
    </div>`;
}
