import { html } from "/assets/vendor/preact.js";
import { Icon } from "./Icon.js";

/**
 * @typedef {object} ButtonProps
 * @property {string} label
 * @property {import("./Icon.js").IconName} [icon]
 * @property {string} [look] of "primary", "quiet" and "bare", which shows the icon alone
 * @property {string} [tip]
 * @property {boolean} [disabled]
 * @property {boolean} [pressed]
 * @property {() => void} [onClick] without it the button submits its form
 */

/** @param {ButtonProps} props */
export function Button({ label, icon, look = "", tip, disabled, pressed, onClick }) {
  return html`
    <button type=${onClick ? "button" : "submit"} class="button ${look}" aria-label=${label}
            title=${tip ?? (icon ? label : undefined)} disabled=${disabled}
            aria-pressed=${pressed === undefined ? undefined : String(pressed)} onClick=${onClick && (() => onClick())}>
      ${icon && html`<${Icon} name=${icon} />`}<span class="label">${label}</span>
    </button>`;
}
