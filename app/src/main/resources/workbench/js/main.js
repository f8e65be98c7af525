import { html, render } from "/assets/vendor/preact.js";
import { isTaken } from "./board/keys.js";
import { Workbench } from "./shell/Workbench.js";
import { loadCatalogue } from "./state/catalogue.js";
import { refreshGame } from "./state/game.js";
import { openFromAddress, openSource } from "./state/opening.js";
import { loadPreferences } from "./state/preferences.js";
import { onShortcut } from "./state/shortcuts.js";
import { complain } from "./state/store.js";

loadPreferences();
render(html`<${Workbench} />`, document.body);

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  complain(event.reason);
});
addEventListener("keydown", onShortcut);
addEventListener("hashchange", openFromAddress);
addEventListener("focus", refreshGame);
addEventListener("paste", (event) => {
  const source = event.clipboardData?.files[0] ?? event.clipboardData?.getData("text/plain");
  if (source && !isTaken(event)) {
    openSource(source);
  }
});
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (file) {
    event.preventDefault();
    openSource(file);
  }
});

loadCatalogue();
openFromAddress();
