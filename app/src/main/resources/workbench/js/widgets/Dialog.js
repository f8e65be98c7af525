import { html, useLayoutEffect, useRef } from "/assets/vendor/preact.js";
import { update } from "../state/store.js";
import { t } from "../words/words.js";
import { Button } from "./Button.js";
import { Toast } from "./Toast.js";

/** @param {{title: string, wide?: boolean, children: unknown}} props */
export function Dialog({ title, wide, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  const close = () => update({ dialog: null });
  return html`
    <dialog ref=${dialog} class=${wide ? "wide" : ""} aria-label=${title} onCancel=${close}
            onPointerDown=${(/** @type {Event} */ event) => event.target === dialog.current && close()}>
      <header>
        <h2>${title}</h2>
        <${Button} label=${t("close")} icon="close" look="quiet bare" onClick=${close} />
      </header>
      <div class="dialog-body">${children}</div>
      <${Toast} />
    </dialog>`;
}
