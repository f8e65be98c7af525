import { html, render } from "/assets/vendor/preact.js";
import { isTaken } from "./board/keys.js";
import { formerPlace, rememberPlace, resumeStudy } from "./learn/resume.js";
import { learnOfQuit } from "./shell/quitting.js";
import { Workbench } from "./shell/Workbench.js";
import { loadCatalogue } from "./state/catalogue.js";
import { refreshGame } from "./state/game.js";
import { openFromAddress, openTransfer } from "./state/opening.js";
import { loadPreferences } from "./state/preferences.js";
import { onShortcut } from "./state/shortcuts.js";
import { complain } from "./state/store.js";
import { resumeTexts, saveTexts } from "./state/texts.js";

loadPreferences();
render(html`<${Workbench} />`, document.body);

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  complain(event.reason);
});
addEventListener("keydown", onShortcut);
addEventListener("hashchange", openFromAddress);
addEventListener("focus", refreshGame);
addEventListener("focus", saveTexts);
addEventListener("pagehide", rememberPlace);
// A phone may discard a hidden tab without another event.
document.addEventListener("visibilitychange", rememberPlace);
addEventListener("paste", (event) => {
  // No field takes a picture, so one that comes without text is for opening wherever the focus is.
  const isPicture = event.clipboardData?.types.includes("Files") && !event.clipboardData.types.includes("text/plain");
  if (event.clipboardData && (isPicture || !isTaken(event))) {
    openTransfer(event.clipboardData);
  }
});

/** @param {DragEvent} event text that is dropped into a field stays there */
function isForOpening({ dataTransfer, target }) {
  const types = dataTransfer?.types ?? [];
  const inField = target instanceof Element && target.matches("input, textarea");
  return types.includes("Files") || (!inField && (types.includes("text/plain") || types.includes("text/uri-list")));
}
addEventListener("dragover", (event) => isForOpening(event) && event.preventDefault());
addEventListener("drop", (event) => {
  if (event.dataTransfer && isForOpening(event)) {
    event.preventDefault();
    openTransfer(event.dataTransfer);
  }
});

loadCatalogue();
learnOfQuit();
const studying = formerPlace();
openFromAddress()
  .finally(resumeTexts)
  .then(() => resumeStudy(studying));
