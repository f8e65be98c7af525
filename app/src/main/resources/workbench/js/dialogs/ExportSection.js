import { html, useEffect, useRef, useState } from "/assets/vendor/preact.js";
import { runJob, saveResponse, send } from "../api.js";
import { stepsOf, withJob } from "../state/analyses.js";
import { settled } from "../state/game.js";
import { isOnPaper } from "../state/preferences.js";
import { state } from "../state/store.js";
import { saveTexts } from "../state/texts.js";
import { Button } from "../widgets/Button.js";
import { Choice } from "../widgets/Choice.js";
import { Progress } from "../widgets/Progress.js";
import { SavedText } from "../widgets/SavedText.js";
import { t, tOr } from "../words/words.js";
import { ExportOptions, NO_WISHES, queryOf } from "./ExportOptions.js";

/** @import {Game, Job, StepList} from "../types.js" */
/** @typedef {"whole" | "path" | "short" | "saved" | "why"} Scope */

/**
 * @param {string} job
 * @param {string} exporter
 * @param {import("./ExportOptions.js").Wishes} wishes
 */
async function download(job, exporter, wishes) {
  const response = await send(
    "GET",
    `/jobs/${job}/exports/${encodeURIComponent(exporter)}?${queryOf(wishes, exporter)}`,
  );
  await saveResponse(response);
}

/** @param {{game: Game}} props */
export function ExportSection({ game }) {
  const asked = state.why && stepsOf("why")?.steps.length;
  const onPath = state.tab === "path" && state.pathKind !== "path";
  const [scope, setScope] = useState(/** @type {Scope} */ (asked ? "why" : onPath ? state.pathKind : "whole"));
  const [job, setJob] = useState(/** @type {Job<StepList> | null} */ (null));
  const [wishes, setWishes] = useState(NO_WISHES);
  const attempt = useRef({ controller: new AbortController(), exporter: "" });
  useEffect(() => () => attempt.current.controller.abort(), []);

  /** @param {string} exporter */
  const exportWith = async (exporter) => {
    attempt.current = { controller: new AbortController(), exporter };
    await saveTexts();
    await settled();
    if (scope !== "whole" && stepsOf(scope)?.mistakes === null) {
      setJob(null);
      return withJob(scope, (id) => download(id, exporter, wishes));
    }
    const request = { kind: scope, node: game.node, marks: !isOnPaper() };
    const done = await runJob(`/games/${game.id}/analyses`, request, attempt.current.controller.signal, setJob).finally(
      () => setJob(null),
    );

    setJob(done);
    if (done.result && !done.result.mistakes) {
      await download(done.id, exporter, wishes);
    }
  };
  /** @type {Scope[]} */
  const scopes = ["whole", "path", "short", "saved", "why"];
  const offered = scopes.filter((each) => (each !== "saved" || game.hasTrace) && (each !== "why" || asked));
  return html`
    <section>
      <h3>${t("export.title")}</h3>
      <${Choice} label=${t("export.title")} value=${scope} options=${offered.map((each) => [each, t(`export.${each}`)])} onChoose=${setScope} />
      <${SavedText} game=${game} field="note" label=${t("note.game")} placeholder=${t("note.game.empty")} lines=${2} />
      <div class="actions">
        ${state.catalogue?.exporters.map(
          ({ id, description }) => html`
            <${Button} label=${tOr(`exporter.${id}`, id)} icon="open" tip=${description} disabled=${job?.state === "running"} onClick=${() => exportWith(id)} />`,
        )}
      </div>
      ${
        state.catalogue &&
        html`<${ExportOptions} catalogue=${state.catalogue} wishes=${wishes} busy=${job?.state === "running"} onWish=${setWishes} onExport=${exportWith} />`
      }
      ${job?.result?.mistakes && html`<p class="notice bad" role="alert">${t("hint.broken")}</p>`}
      ${
        job &&
        html`<${Progress} job=${job} label=${t("job.path")} onCancel=${() => attempt.current.controller.abort()}
          onRetry=${() => exportWith(attempt.current.exporter)} />`
      }
    </section>`;
}
