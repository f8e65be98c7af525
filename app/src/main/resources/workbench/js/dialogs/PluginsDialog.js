import { html } from "/assets/vendor/preact.js";
import { changeCatalogue } from "../state/catalogue.js";
import { state, tell } from "../state/store.js";
import { Button } from "../widgets/Button.js";
import { Dialog } from "../widgets/Dialog.js";
import { t } from "../words/words.js";

/** @param {{plugin: import("../types.js").Plugin}} props */
function PluginRow({ plugin: { id, version, description, bundled, enabled, offers } }) {
  const toggle = () => changeCatalogue("PUT", `/plugins/${encodeURIComponent(id)}`, { enabled: !enabled });
  return html`
    <li class=${enabled ? "" : "off"}>
      <input type="checkbox" role="switch" aria-label=${id} checked=${enabled} onChange=${toggle} />
      <div>
        <p><strong>${id}</strong> <span class="muted">${description}</span></p>
        ${!bundled && html`<p class="credit">${[version, ...offers].join(" · ")}</p>`}
      </div>
    </li>`;
}

/** @param {{title: string, plugins: import("../types.js").Plugin[]}} props */
function PluginList({ title, plugins }) {
  return (
    plugins.length > 0 &&
    html`
      <div class="stack">
        <h3>${title}</h3>
        <ul class="entries">${plugins.map((plugin) => html`<${PluginRow} key=${plugin.id} plugin=${plugin} />`)}</ul>
      </div>`
  );
}

async function rescan() {
  const names = () => state.catalogue?.plugins.map(({ id, version }) => `${id} ${version}`) ?? [];
  const before = names();
  if (await changeCatalogue("POST", "/rescan", {})) {
    const added = names().filter((name) => !before.includes(name));
    const gone = before.filter((name) => !names().includes(name));
    const failed = state.catalogue?.failures.length ?? 0;
    const sentences = [
      added.length > 0 && t("plugins.added", { names: added.join(", ") }),
      gone.length > 0 && t("plugins.gone", { names: gone.join(", ") }),
      added.length + gone.length === 0 && t("plugins.same", { count: before.length }),
      failed > 0 && t("plugins.failures", { count: failed }),
    ];
    tell({ text: sentences.filter(Boolean).join(" ") });
  }
}

export function PluginsDialog() {
  const { plugins = [], failures = [] } = state.catalogue ?? {};
  return html`
    <${Dialog} title=${t("nav.plugins")} wide>
      <div class="notice">
        <p>${t("plugins.intro")} <code>whydoku plugins install JAR</code></p>
        <${Button} label=${t("plugins.rescan")} onClick=${rescan} />
      </div>
      ${failures.map(
        ({ source, problem, remedy }) => html`
          <div class="notice bad"><p><strong>${t("plugins.failed", { source })}</strong> ${problem} ${remedy}</p></div>`,
      )}
      <${PluginList} title=${t("plugins.installed")} plugins=${plugins.filter(({ bundled }) => !bundled)} />
      <${PluginList} title=${t("plugins.bundled")} plugins=${plugins.filter(({ bundled }) => bundled)} />
    <//>`;
}
