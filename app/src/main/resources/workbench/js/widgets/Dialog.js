import { html, useLayoutEffect, useRef } from "/assets/vendor/preact.js";
import { NOTHING_OPENING, state, update } from "../state/store.js";
import { t } from "../words/words.js";
import { Button } from "./Button.js";
import { Toast } from "./Toast.js";
import { UnsavedTexts } from "./UnsavedTexts.js";

/** @param {{title: string, wide?: boolean, children: unknown}} props */
export function Dialog({ title, wide, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  // A list that was left is not what Open is asked for next time. A text that could not be read stays, to be mended.
  const close = () => update({ dialog: null, opening: state.opening.reading ? NOTHING_OPENING : state.opening });
  return html`
    <dialog ref=${dialog} class=${wide ? "wide" : ""} aria-label=${title} onCancel=${close}
            onPointerDown=${(/** @type {Event} */ event) => event.target === dialog.current && close()}>
      <header>
        <h2>${title}</h2>
        <${Button} label=${t("close")} icon="close" look="quiet bare" onClick=${close} />
      </header>
      <div class="dialog-body"><${UnsavedTexts} />${children}</div>
      <${Toast} />
    </dialog>`;
}
