import { html } from "/assets/vendor/preact.js";
import { state, update } from "../state/store.js";
import { t } from "../words/words.js";
import { Button } from "./Button.js";

export function Toast() {
  const { toast } = state;
  const close = () => update({ toast: null });
  return html`
    <div class="toast-place" role="status">
      ${
        toast &&
        html`
          <div class="toast ${toast.error ? "error" : ""}">
            <p>${toast.text}</p>
            ${
              toast.offer &&
              html`<${Button} label=${toast.offer.label} onClick=${() => {
                close();
                toast.offer?.run();
              }} />`
            }
            <${Button} label=${t("dismiss")} icon="close" look="quiet bare" onClick=${close} />
          </div>`
      }
    </div>`;
}
