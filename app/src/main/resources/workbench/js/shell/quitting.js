import { call, send } from "../api.js";
import { update } from "../state/store.js";
import { saveTexts } from "../state/texts.js";

/** Asks whether the page may end the program, which it may if that was started from a menu and has no terminal. */
export async function learnOfQuit() {
  const { offered } = await call("GET", "/quit").catch(() => ({}));
  if (offered) {
    update({ quit: "offered" });
  }
}

export async function quit() {
  await saveTexts();
  await send("POST", "/quit");
  update({ quit: "done" });
}
