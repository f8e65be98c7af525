import { html, useEffect, useState } from "/assets/vendor/preact.js";
import { call } from "../api.js";
import { LEVELS } from "../state/catalogue.js";
import { editEmptyGrid } from "../state/draft.js";
import { state } from "../state/store.js";
import { Button } from "../widgets/Button.js";
import { Dialog } from "../widgets/Dialog.js";
import { withText } from "../widgets/hooks.js";
import { useGeneration } from "../widgets/useGeneration.js";
import { t } from "../words/words.js";
import { KindChoice } from "../workshop/KindChoice.js";
import { ResumeDraft } from "./ResumeDraft.js";
import { RuleChoice } from "./RuleChoice.js";
import { SizeChoice } from "./SizeChoice.js";

/** @import {Level, Rule} from "../types.js" */

const CARDS = /** @type {const} */ ([...LEVELS, "random"]);
const STOCK_POLL_MS = 1000;

// Kept between visits to the dialog: the next game is usually of the same kind.
let lastShape = {
  size: 9,
  rules: /** @type {Rule[]} */ ([]),
  jigsaw: false,
  constraints: /** @type {string[]} */ ([]),
};

/**
 * Returns the levels that this shape comes in, and how many puzzles of each are ready.
 *
 * @param {typeof lastShape} shape
 */
function useStock(shape) {
  const [stock, setStock] = useState(/** @type {Record<string, number>} */ ({}));
  const [levels, setLevels] = useState(/** @type {string[]} */ ([...CARDS]));
  useEffect(() => {
    const query = new URLSearchParams({
      size: `${shape.size}`,
      rules: `${shape.rules}`,
      jigsaw: `${shape.jigsaw}`,
      constraints: `${shape.constraints}`,
    });
    let open = true;
    const refresh = async () => {
      const ready = await call("GET", `/stock?${query}`).catch(() => ({}));
      setStock((before) => (open ? ready : before));
    };
    const timer = setInterval(refresh, STOCK_POLL_MS);
    refresh();
    call("GET", `/levels?${query}`).then(
      (possible) => open && setLevels([...possible, "random"]),
      () => {},
    );
    return () => {
      open = false;
      clearInterval(timer);
    };
  }, [shape]);
  return { stock, levels };
}

export function NewGameDialog() {
  const techniques = state.catalogue?.techniques.filter(({ standard }) => standard) ?? [];
  const [shape, setShape] = useState(lastShape);
  const [technique, setTechnique] = useState(techniques.find(({ id }) => id === "x-wing")?.id ?? techniques[0]?.id);
  const { generate, busy, progress } = useGeneration((/** @type {{level?: Level, technique?: string}} */ wish) => ({
    ...shape,
    ...wish,
  }));
  const { stock, levels } = useStock(shape);
  lastShape = shape;
  const canPractise = levels.includes(techniques.find(({ id }) => id === technique)?.level ?? "");
  return html`
    <${Dialog} title=${t("nav.new")}>
      <div class="levels">
        ${CARDS.map(
          (level) => html`
            <button class="level-card level-${level}" disabled=${busy || !levels.includes(level)} onClick=${() => generate(level === "random" ? {} : { level })}>
              <strong>${t(`level.${level}`)}</strong>
              <span class="muted">${t(`level.${level}.text`)}</span>
              <span class="ready">${stock[level] ? t("new.ready", { count: stock[level] }) : t(levels.includes(level) ? "new.onRequest" : "new.notAtSize")}</span>
            </button>`,
        )}
      </div>
      ${progress}
      <div class="shape">
        <${SizeChoice} size=${shape.size} onChange=${(/** @type {number} */ size) => setShape({ ...shape, size })} />
        <${RuleChoice} rules=${shape.rules} onChange=${(/** @type {Rule[]} */ rules) => setShape({ ...shape, rules })}>
          <label title=${t("rule.jigsaw.text")}>
            <input type="checkbox" checked=${shape.jigsaw} onChange=${() => setShape({ ...shape, jigsaw: !shape.jigsaw })} />
            ${t("rule.jigsaw")}
          </label>
        <//>
      </div>
      <${KindChoice} kinds=${shape.constraints} onChange=${(/** @type {string[]} */ constraints) => setShape({ ...shape, constraints })} />
      <section>
        <h3>${t("new.practice")}</h3>
        <p class="muted">${t("new.practice.text")}</p>
        <div class="fields">
          <select aria-label=${t("steps.technique")} value=${technique} onChange=${withText(setTechnique)}>
            ${techniques.map(({ id, name, level }) => html`<option value=${id}>${name} · ${t(`level.${level}`)}</option>`)}
          </select>
          <${Button} label=${t("new.practise")} disabled=${busy || !canPractise} onClick=${() => generate({ technique })} />
        </div>
      </section>
      <section>
        <h3>${t("new.own")}</h3>
        <p class="muted">${t("new.own.text")}</p>
        <div class="actions">
          <${Button} label=${t("draft.title")} icon="corner" onClick=${() => editEmptyGrid(shape.size, shape.rules)} />
          <${ResumeDraft} kind="setting" />
        </div>
      </section>
    <//>`;
}
