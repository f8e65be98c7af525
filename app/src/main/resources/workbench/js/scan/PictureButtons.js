import { html, useRef } from "/assets/vendor/preact.js";
import { openSource } from "../state/opening.js";
import { state, update } from "../state/store.js";
import { Button } from "../widgets/Button.js";
import { t } from "../words/words.js";
import { currentScan } from "./scan.js";

/** Offers the camera where there is a touch screen, and the way back to the latest picture. */
export function PictureButtons() {
  const camera = useRef(/** @type {HTMLInputElement | null} */ (null));
  const onTaken = () => {
    const photo = camera.current?.files?.[0];
    if (camera.current && photo) {
      openSource(photo);
      camera.current.value = "";
    }
  };
  const canReturn = state.dialog !== "scan" && currentScan()?.stage === "review";
  return html`
    ${
      matchMedia("(pointer: coarse)").matches &&
      html`
        <${Button} label=${t("scan.camera")} onClick=${() => camera.current?.click()} />
        <input ref=${camera} type="file" accept="image/*" capture="environment" hidden onChange=${onTaken} />`
    }
    ${canReturn && html`<${Button} label=${t("scan.back")} onClick=${() => update({ dialog: "scan" })} />`}`;
}
