import { html } from "/assets/vendor/preact.js";
import { GamesDialog } from "../dialogs/GamesDialog.js";
import { HelpDialog } from "../dialogs/HelpDialog.js";
import { NewGameDialog } from "../dialogs/NewGameDialog.js";
import { OpenDialog } from "../dialogs/OpenDialog.js";
import { PluginsDialog } from "../dialogs/PluginsDialog.js";
import { ShareDialog } from "../dialogs/ShareDialog.js";
import { TechniquesDialog } from "../dialogs/TechniquesDialog.js";
import { room } from "../learn/room.js";
import { StudyRoom } from "../learn/StudyRoom.js";
import { ScanDialog } from "../scan/ScanDialog.js";
import { preferences } from "../state/preferences.js";
import { gameInView, state, update, useRedrawOnUpdate } from "../state/store.js";
import { Button } from "../widgets/Button.js";
import { Toast } from "../widgets/Toast.js";
import { UnsavedTexts } from "../widgets/UnsavedTexts.js";
import { t } from "../words/words.js";
import { MarksQuestion } from "./MarksChoice.js";
import { SidePanel } from "./SidePanel.js";
import { SolvedNote } from "./SolvedNote.js";
import { Stage } from "./Stage.js";
import { StartScreen } from "./StartScreen.js";
import { Tools } from "./Tools.js";
import { TopBar } from "./TopBar.js";

const DIALOGS = {
  new: NewGameDialog,
  open: OpenDialog,
  scan: ScanDialog,
  share: ShareDialog,
  games: GamesDialog,
  techniques: TechniquesDialog,
  plugins: PluginsDialog,
  help: HelpDialog,
};

function Screen() {
  const view = state.draft ?? gameInView();
  if (room.place) {
    return html`<${StudyRoom} />`;
  }
  if (view) {
    return html`<main><${Stage} view=${view} /><${Tools} view=${view} /><${SidePanel} /></main>`;
  }
  return state.atStart
    ? html`<${StartScreen} />`
    : html`<div class="loading"><p>${t("loading")}</p><progress aria-label=${t("loading")} /></div>`;
}

export function Workbench() {
  useRedrawOnUpdate();
  const { dialog, warnings, game } = state;
  const played = room.place ? null : gameInView();
  if (state.quit === "done") {
    return html`<div class="loading" role="main"><h1>Whydoku</h1><p role="status">${t("quit.done")}</p></div>`;
  }
  return html`
    <${TopBar} />
    ${
      warnings.length > 0 &&
      html`
        <div class="notice bad banner" role="alert">
          <div>${warnings.map((warning) => html`<p>${warning}</p>`)}</div>
          <${Button} label=${t("dismiss")} onClick=${() => update({ warnings: [] })} />
        </div>`
    }
    ${!dialog && html`<${UnsavedTexts} />`}
    ${played && !preferences.marks && html`<${MarksQuestion} />`}
    ${game?.saveError && html`<p class="notice bad banner" role="alert">${t("error.unsaved", { reason: game.saveError })}</p>`}
    <${Screen} />
    ${played?.board.status === "solved" && html`<${SolvedNote} key=${played.id} />`}
    ${dialog ? html`<${DIALOGS[dialog]} />` : html`<${Toast} />`}`;
}
