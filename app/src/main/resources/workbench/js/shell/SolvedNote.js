import { html, useState } from "/assets/vendor/preact.js";
import { switchTo } from "../state/analyses.js";
import { update } from "../state/store.js";
import { Button } from "../widgets/Button.js";
import { Icon } from "../widgets/Icon.js";
import { t } from "../words/words.js";

/** Says that the puzzle is solved, whichever panel is open and wherever the page is scrolled to. */
export function SolvedNote() {
  const [dismissed, setDismissed] = useState(false);
  const review = () => {
    setDismissed(true);
    switchTo({ tab: "review" });
  };
  return (
    !dismissed &&
    html`
      <div class="solved-note" role="status">
        <${Icon} name="set" /><strong>${t("solved.title")}</strong>
        <${Button} label=${t("review.title")} look="quiet" onClick=${review} />
        <${Button} label=${t("solved.next")} look="quiet" onClick=${() => update({ dialog: "new" })} />
        <${Button} label=${t("dismiss")} icon="close" look="quiet bare" onClick=${() => setDismissed(true)} />
      </div>`
  );
}
