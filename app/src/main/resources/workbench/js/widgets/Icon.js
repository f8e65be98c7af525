import { html } from "/assets/vendor/preact.js";

const CIRCLE = "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18";
const PATHS = {
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  open: "M4 15v4h16v-4M12 4v11M7 10l5 5 5-5",
  share: "M4 15v4h16v-4M12 15V4M7 9l5-5 5 5",
  games: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z",
  techniques: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",
  learn: "M2 9l10-5 10 5-10 5zM6 11.5V16c3 3 9 3 12 0v-4.5",
  plugins: "M9 3v5M15 3v5M6 8h12v4a6 6 0 0 1-12 0zM12 18v3",
  help: `${CIRCLE}M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2.9-1.2 1.8M12 17v.1`,
  why: "M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3M12 19v.1",
  theme: "M20 14.5A8 8 0 1 1 9.5 4a6.5 6.5 0 0 0 10.5 10.5",
  undo: "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  redo: "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
  step: "M6 5l9 7-9 7zM19 5v14",
  hint: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6.5a6 5.5 0 0 1 12 0c0 3.5-3 4.5-3 6.5z",
  set: "M5 12.5l4.5 4.5L19 7",
  delete: `${CIRCLE}M6 18L18 6`,
  corner: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  centre: "M4 4h16v16H4zM9 12h.1M12 12h.1M15 12h.1",
  color: "M12 3c3 4 6 7 6 11a6 6 0 0 1-12 0c0-4 3-7 6-11",
  close: "M6 6l12 12M18 6L6 18",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  trash: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  quit: "M12 3v9M7 6.5a7.5 7.5 0 1 0 10 0",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {{name: IconName}} props */
export function Icon({ name }) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}
