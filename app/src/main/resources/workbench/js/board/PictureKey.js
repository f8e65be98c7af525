import { html } from "/assets/vendor/preact.js";
import { keyOf } from "./picture.js";
import { Sample } from "./shapes.js";

/**
 * Says what the marks of a picture mean.
 *
 * @param {{picture: import("../types.js").Picture}} props
 */
export function PictureKey({ picture }) {
  return html`
    <ul class="picture-key">
      ${keyOf(picture).map(({ id, label, sample }) => html`<li data-key=${id}><${Sample} shapes=${sample} />${label}</li>`)}
    </ul>`;
}
