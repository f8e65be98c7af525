import { html } from "/assets/vendor/preact.js";
import { openCourse } from "../learn/course.js";
import { room } from "../learn/room.js";
import { forgetAnalyses } from "../state/analyses.js";
import { loadCatalogue } from "../state/catalogue.js";
import { preferences, savePreferences } from "../state/preferences.js";
import { gameInView, state, update } from "../state/store.js";
import { Button } from "../widgets/Button.js";
import { SavedText } from "../widgets/SavedText.js";
import { language, t } from "../words/words.js";
import { quit } from "./quitting.js";
import { goToStart } from "./StartScreen.js";

function switchLanguage() {
  savePreferences({ language: language() === "de" ? "en" : "de" });
  forgetAnalyses(true);
  loadCatalogue();
}

function switchTheme() {
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const toDark = preferences.theme === "system" ? !systemIsDark : preferences.theme === "light";
  savePreferences({ theme: toDark === systemIsDark ? "system" : toDark ? "dark" : "light" });
}

export function TopBar() {
  const game = gameInView();
  const showsStart = state.atStart && !state.draft && !room.place;
  /** @type {(dialog: Exclude<import("../state/store.js").DialogName, "scan">, icon: string, look: string) => unknown} */
  const opener = (dialog, icon, look) => html`
    <${Button} label=${t(`nav.${dialog}`)} icon=${icon} look=${look} disabled=${dialog === "share" && !game}
      onClick=${() => update({ dialog })} />`;
  const places = html`
    ${opener("new", "plus", "quiet main")}${opener("open", "open", "quiet main")}
    ${opener("share", "share", "quiet main")}${opener("games", "games", "quiet")}
    <${Button} label=${t("nav.learn")} icon="learn" look="quiet main" onClick=${openCourse} />
    <span class="divider" />
    ${opener("techniques", "techniques", "quiet")}${opener("plugins", "plugins", "quiet")}
    <span class="divider" />`;
  return html`
    <header class="top-bar ${showsStart ? "calm" : ""}">
      <h1>
        <button title=${t("nav.start")} onClick=${goToStart}><img src="/assets/icon.svg" alt="" width="28" height="28" /><span>Whydoku</span></button>
      </h1>
      <div class="game-title">
        ${
          game &&
          html`<${SavedText} key=${game.id} game=${game} field="title" label=${t("title.label")} placeholder=${t("title.none")} />`
        }
      </div>
      <nav>
        ${showsStart ? state.game && opener("games", "games", "quiet") : places}
        <button class="button quiet language" aria-label=${t("nav.language")} title=${t("nav.language")}
                onClick=${switchLanguage}>${language() === "de" ? "EN" : "DE"}</button>
        <${Button} label=${t("nav.theme")} icon="theme" look="quiet bare" onClick=${switchTheme} />
        ${opener("help", "help", "quiet bare")}
        ${state.quit && html`<${Button} label=${t("nav.quit")} icon="quit" look="quiet bare" onClick=${quit} />`}
      </nav>
    </header>`;
}
