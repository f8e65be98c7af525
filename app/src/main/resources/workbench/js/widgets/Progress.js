import { html } from "/assets/vendor/preact.js";
import { t } from "../words/words.js";
import { Button } from "./Button.js";

/**
 * Shows a job that is running, or why it has no result.
 *
 * @param {{job: import("../types.js").Job<unknown>, label: string, onCancel: () => void, onRetry: () => void}} props
 */
export function Progress({ job, label, onCancel, onRetry }) {
  if (job.state === "done") {
    return null;
  }
  if (job.state !== "running") {
    return html`
      <div class="notice ${job.state === "failed" ? "bad" : ""}" role="status">
        <p>${job.state === "failed" ? job.error : t("job.cancelled")}</p>
        <${Button} label=${t("job.retry")} onClick=${onRetry} />
      </div>`;
  }
  return html`
    <div class="progress">
      <div>
        <p>${label} <span class="muted">${job.seconds >= 1 ? `${Math.floor(job.seconds)} s` : ""}</span></p>
        ${job.progress ? html`<progress aria-label=${label} value=${job.progress} />` : html`<progress aria-label=${label} />`}
      </div>
      <${Button} label=${t("cancel")} onClick=${onCancel} />
    </div>`;
}
